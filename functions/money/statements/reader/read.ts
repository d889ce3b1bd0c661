import { limits } from '#shared/lib/limits.ts';
import type { ReadingChoices, Statement } from '#shared/money/statements/schemas.ts';
import { csvRows } from './csv.ts';
import { decode } from './decode.ts';
import { hasChosenColumns, layoutOf } from './layout.ts';
import { isOfx, readOfx } from './ofx.ts';
import { quoted, type Row, tooManyLines, unreadable } from './rows.ts';
import { readTable } from './table.ts';
import { isZip, type Sheet, sheetsOf } from './workbook.ts';

function textRows(text: string): Row[] {
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(text)) {
    throw unreadable('This is a web page or XML. Open it in a spreadsheet, and save it as .xlsx or CSV.');
  }
  return csvRows(text);
}

function mainSheet(sheets: readonly Sheet[], choices: ReadingChoices): Row[] {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const longest = filled.toSorted((a, b) => b.rows.length - a.rows.length).slice(0, 1);
  const recognised = hasChosenColumns(choices) ? [] : filled.filter(({ rows }) => layoutOf(rows, choices));
  const [first, second] = recognised.length > 0 ? recognised : longest;
  if (first && second) {
    const names = `${quoted(first.name)} and ${quoted(second.name)}`;
    throw unreadable(`The sheets ${names} both hold statements. Save each as a file of its own.`);
  }
  return first?.rows ?? [];
}

function readRows(rows: readonly Row[], choices: ReadingChoices, today?: string): Statement {
  if (rows.length === 0) throw unreadable('The file is empty.');
  const layout = layoutOf(rows, choices);
  if (!layout) {
    const cause = 'No row has headings for a date and an amount, such as “Date” and “Amount”.';
    throw unreadable(`${cause} Choose the columns, or add those headings above row ${rows[0]?.number}.`, 'columns');
  }
  const statement = readTable(layout, { order: choices.dateOrder, today });
  if (statement.lines.length > limits.statementLines) throw tooManyLines();
  return statement;
}

/**
 * Reads CSV, Excel or OFX, judged by content. It gives every line or a refusal, and never a part of the file.
 * `today` helps to tell the year from the day in a date such as 26/11/30.
 */
export async function readStatement(bytes: Buffer, choices: ReadingChoices = {}, today?: string): Promise<Statement> {
  if (isZip(bytes)) return readRows(mainSheet(await sheetsOf(bytes), choices), choices, today);
  const text = decode(bytes);
  return isOfx(text) ? readOfx(text) : readRows(textRows(text), choices, today);
}

/** The rows as they stand, for a person who must choose the columns. */
export async function rawRows(bytes: Buffer): Promise<Row[]> {
  return isZip(bytes) ? mainSheet(await sheetsOf(bytes), { dateColumn: 1 }) : textRows(decode(bytes));
}
