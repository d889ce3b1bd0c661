import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { describeBytes } from '#shared/lib/limits.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { tooManyColumns, tooManyLines, unreadable } from './rows.ts';

/** A workbook is a zip, and a small one can unpack to more than a Lambda holds. It is checked before it is parsed. */

const MOST_UNPACKED_BYTES = 40 * 1024 * 1024;
const MOST_PARTS = 500;
/** The parser fills the whole rectangle up to a sheet's last value. */
const MOST_CELLS = 3_000_000;
const LAST_SHEET_ROW = 1_048_576;

const WANTED = /^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/;
const VALUE = /<(?:\w+:)?c\s[^<>]*[^/<>]>/g;

function tooLarge(): Refusal {
  const limit = describeBytes(MOST_UNPACKED_BYTES);
  return new Refusal('too_large', `This workbook unpacks to more than ${limit}. Save the statement's sheet as CSV.`);
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function cellsSpanned(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag] of sheet.matchAll(VALUE)) {
    const [, letters, digits] = /\sr=["']([A-Z]{1,3})(\d{1,7})["']/.exec(tag) ?? [];
    if (!letters) throw unreadable('This workbook does not say where its cells are. Save it again, or as CSV.');
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, columnNumber(letters))];
  }
  for (const [, digits = ''] of sheet.matchAll(/<(?:\w+:)?row\s(?:[^<>]*\s)?r\s*=\s*["']([^"'<>]*)/g)) {
    if (!(Number(digits) <= LAST_SHEET_ROW)) throw tooManyLines();
    rows = Math.max(rows, Number(digits) / columns || 0);
  }
  if (rows * columns > MOST_CELLS) throw columns > rows ? tooManyColumns() : tooManyLines();
  return rows * columns;
}

/** The parser takes an error, or a formula with no saved result, for an empty cell. That would drop a line unseen. */
function withErrorsAsText(sheet: string): string {
  return sheet
    .replace(/(<c\s[^<>]*\bt=")e"/g, '$1str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#FORMULA</v></c>',
    );
}

async function unpack(bytes: Buffer): Promise<Map<string, Buffer>> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MOST_PARTS) throw tooLarge();
  const parts = new Map<string, Buffer>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (!WANTED.test(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > MOST_UNPACKED_BYTES) throw tooLarge();
    // The stream fails as soon as it outgrows the size that the entry declares.
    parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}

/** A workbook of only the parts that were checked, so that the parser can't be led to any others. */
export async function checkedWorkbook(bytes: Buffer): Promise<Buffer> {
  const parts = await unpack(bytes);
  if (!parts.has('xl/workbook.xml')) {
    throw unreadable('This is not an Excel workbook. From Numbers or LibreOffice, export it as .xlsx or CSV.');
  }
  const repacked = new ZipFile();
  let cells = 0;
  for (const [name, part] of parts) {
    const sheet = part.includes('sheetData') ? withErrorsAsText(part.toString()) : undefined;
    cells += sheet ? cellsSpanned(sheet) : 0;
    if (cells > MOST_CELLS) throw tooLarge();
    repacked.addBuffer(sheet ? Buffer.from(sheet) : part, name, { compress: false });
  }
  repacked.end();
  return buffer(repacked.outputStream);
}
