import { decode } from '#functions/platform/spreadsheets/decode.ts';
import { isWorkbook, readSheets } from '#functions/platform/spreadsheets/read.ts';
import { quoted, type Row, unreadable } from '#functions/platform/spreadsheets/rows.ts';
import { limits } from '#shared/lib/limits.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import type { ReadingChoices, Statement } from '#shared/money/statements/schemas.ts';
import { hasChosenColumns, layoutOf } from './layout.ts';
import { readOfx } from './ofx.ts';
import { readTable } from './table.ts';

const TOO_LONG = 'A statement can have at most 20 000 lines. Export a shorter period.';

/** Leaves room for titles, totals and repeated headings. */
const MOST_ROWS = limits.statementLines * 1.25;

/** The formats that are not tables, each known by its start. A parser is loaded only when its format arrives. */
const FORMATS: readonly [start: RegExp, read: (text: string) => Statement | Promise<Statement>][] = [
  [/^\s*OFXHEADER|<\??OFX[\s>]/i, readOfx],
  [/^\s*<.*<(\w+:)?BkToCstmrStmt[\s>]/s, async (text) => (await import('./camt053.ts')).readCamt053(text)],
  [/^:20:.*^:25:/ms, async (text) => (await import('./mt940.ts')).readMt940(text)],
];

/** The rows of the sheet that holds the statement, or of the longest if a person must choose the columns. */
export async function statementRows(bytes: Buffer, isForChoosing: boolean): Promise<Row[]> {
  const sheets = await readSheets(bytes, { rows: MOST_ROWS, message: TOO_LONG });
  const [first, second] = isForChoosing || sheets.length < 2 ? [] : sheets.filter(({ rows }) => layoutOf(rows, {}));
  if (first && second) {
    const names = `${quoted(first.name)} and ${quoted(second.name)}`;
    throw unreadable(`The sheets ${names} both hold statements. Save each as a file of its own.`);
  }
  return (first ?? sheets.toSorted((a, b) => b.rows.length - a.rows.length)[0])?.rows ?? [];
}

async function readSheet(bytes: Buffer, choices: ReadingChoices, today?: string): Promise<Statement> {
  const rows = await statementRows(bytes, hasChosenColumns(choices));
  if (!rows[0]) throw unreadable('The file is empty.');
  const layout = layoutOf(rows, choices);
  if (layout) return readTable(layout, { dateOrder: choices.dateOrder, today });
  const cause = 'No row has headings for a date and an amount, such as “Date” and “Amount”.';
  throw unreadable(`${cause} Choose the columns, or add those headings above row ${rows[0].number}.`, 'columns');
}

/** Judges the format by content, and gives the whole file or a refusal. `today` helps to find the year in 26/11/30. */
export async function readStatement(bytes: Buffer, choices: ReadingChoices = {}, today?: string): Promise<Statement> {
  const text = isWorkbook(bytes) ? '' : decode(bytes);
  const [, read] = FORMATS.find(([start]) => start.test(text.slice(0, 2000))) ?? [];
  const statement = await (read ? read(text) : readSheet(bytes, choices, today));
  if (statement.lines.length > limits.statementLines || statement.leftOut.length > MOST_ROWS) {
    throw new Refusal('too_large', TOO_LONG);
  }
  return statement;
}
