import { Refusal } from '#shared/lib/refusal.ts';
import { csvRows, splitFirstColumn } from './csv.ts';
import { decode } from './decode.ts';
import { MOST_COLUMNS, type Row, tidy, unreadable } from './rows.ts';

export interface Sheet {
  name: string;
  rows: Row[];
}

/** Each is matched against the file's first bytes, read as Latin-1. */
const OTHER_FORMATS: readonly [start: RegExp, message: string][] = [
  [/^%PDF/, 'This is a PDF. Download it again as CSV or Excel.'],
  [/^\xd0\xcf.\xe0/, 'This is an old Excel file (.xls) or has a password. Save it as .xlsx or CSV, without one.'],
  [/^\W*<(\?xml|!doctype|html|table)/i, 'This is a web page or XML. Open it in a spreadsheet, and save it as CSV.'],
];

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

function textSheet(bytes: Buffer, mostRows: number): Sheet {
  const other = OTHER_FORMATS.find(([start]) => start.test(bytes.toString('latin1', 0, 200)));
  if (other) throw unreadable(other[1]);
  const text = decode(bytes);
  const controlCharacters = text.slice(0, 400).match(/[^\P{Cc}\s]/gu) ?? [];
  if (controlCharacters.length > 10) throw unreadable('This is neither text nor an Excel workbook (.xlsx).');
  return { name: '', rows: csvRows(text, mostRows + 1) };
}

/** The sheets of a CSV or Excel file that hold anything, as tidy text. */
export async function readSheets(bytes: Buffer, limit: { rows: number; message: string }): Promise<Sheet[]> {
  const sheets = isWorkbook(bytes)
    ? await (await import('./workbook.ts')).workbookSheets(bytes)
    : [textSheet(bytes, limit.rows)];
  return sheets.flatMap(({ name, rows }) => {
    if (rows.length > limit.rows) throw new Refusal('too_large', limit.message);
    if (rows.some(({ cells }) => cells.slice(MOST_COLUMNS).some(tidy))) {
      throw new Refusal('too_large', `A file can have at most ${MOST_COLUMNS} columns.`);
    }
    const tidied = rows.map(({ number, cells }) => ({ number, cells: cells.slice(0, MOST_COLUMNS).map(tidy) }));
    const filled = splitFirstColumn(tidied).filter(({ cells }) => cells.some(Boolean));
    return filled.length > 0 ? [{ name, rows: filled }] : [];
  });
}
