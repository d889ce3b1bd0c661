import { buffer } from 'node:stream/consumers';
import readWorkbook from 'read-excel-file/node';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { Refusal } from '#shared/lib/refusal.ts';
import type { Sheet } from './read.ts';
import { unreadable } from './rows.ts';

/** A workbook is a zip, and a small one can unpack to more than a Lambda holds. It is checked before it is parsed. */

const MOST_UNPACKED_BYTES = 40 * 1024 * 1024;
const MOST_PARTS = 500;
/** The parser fills the whole rectangle up to a sheet's last value. */
const MOST_CELLS = 3_000_000;
const LAST_SHEET_ROW = 1_048_576;

const WANTED = /^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/;
const VALUE = /<(?:\w+:)?c\s[^<>]*[^/<>]>/g;

function tooLarge(): Refusal {
  return new Refusal('too_large', 'This workbook is too large to open. Save the sheet that you need as CSV.');
}

function cellsSpanned(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag] of sheet.matchAll(VALUE)) {
    const [, letters, digits] = /\sr=["']([A-Z]{1,3})(\d{1,7})["']/.exec(tag) ?? [];
    if (!letters) throw unreadable('This workbook does not say where its cells are. Save it again, or as CSV.');
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
  }
  for (const [, digits = ''] of sheet.matchAll(/<(?:\w+:)?row\s(?:[^<>]*\s)?r\s*=\s*["']([^"'<>]*)/g)) {
    if (!(Number(digits) <= LAST_SHEET_ROW)) throw tooLarge();
    rows = Math.max(rows, Number(digits) / columns || 0);
  }
  return rows * columns;
}

/** The parser takes an error, or a formula with no saved result, for an empty cell. That would drop a line unseen. */
function withErrorsAsText(sheet: string): string {
  const unsaved = /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  return sheet.replace(/(<c\s[^<>]*\bt=")e"/g, '$1str"').replace(unsaved, '<c $1 t="str"><v>#FORMULA</v></c>');
}

/** A workbook of only the parts that were checked, so that the parser can't be led to any others. */
async function checkedWorkbook(bytes: Buffer): Promise<Buffer> {
  const [zip, repacked] = [await fromBufferPromise(bytes), new ZipFile()];
  if (zip.entryCount > MOST_PARTS) throw tooLarge();
  let [size, cells, isExcel] = [0, 0, false];
  for await (const entry of zip.eachEntry()) {
    if (!WANTED.test(entry.fileName)) continue;
    isExcel ||= entry.fileName === 'xl/workbook.xml';
    size += entry.uncompressedSize;
    if (size > MOST_UNPACKED_BYTES) throw tooLarge();
    // The stream fails as soon as it outgrows the size that the entry declares.
    const part = await buffer(await zip.openReadStreamPromise(entry));
    const sheet = part.includes('sheetData') ? withErrorsAsText(part.toString()) : '';
    cells += cellsSpanned(sheet);
    if (cells > MOST_CELLS) throw tooLarge();
    repacked.addBuffer(sheet ? Buffer.from(sheet) : part, entry.fileName, { compress: false });
  }
  if (!isExcel) throw unreadable('This is not an Excel workbook. From Numbers or LibreOffice, export .xlsx or CSV.');
  repacked.end();
  return buffer(repacked.outputStream);
}

function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toFixed(8)));
  if (!(cell instanceof Date)) return String(cell ?? '');
  // A spreadsheet's date has no zone, and floating point can leave it just short of midnight.
  return new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON()?.slice(0, 10) ?? '#DATE';
}

export async function workbookSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    return (await readWorkbook(await checkedWorkbook(bytes))).map(({ sheet, data }) => {
      const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(textOf) }));
      return { name: sheet, rows: rows.filter(({ cells }) => cells.some((cell) => cell.trim())) };
    });
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable('This workbook is damaged. Save it again, or as CSV.');
  }
}
