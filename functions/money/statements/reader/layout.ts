import type { ReadingChoices } from '#shared/money/statements/schemas.ts';
import { amountIn, isBlankAmount, looksLikeAmount, notationOf } from './amounts.ts';
import { looksLikeDate } from './dates.ts';
import { type Columns, columnsNamedIn, repeatedHeading } from './headings.ts';
import { isTitleLabel } from './labels.ts';
import { cellAt, faultIn, quoted, type Row, unreadable } from './rows.ts';

/** A file's rows, divided at its headings. */
export interface Layout {
  columns: Columns;
  titles: readonly Row[];
  body: readonly Row[];
  /** How many cells a row can have. */
  width: number;
}

const SAMPLE_ROWS = 300;

function isLine(row: Row, { date, amount, debit, credit }: Columns): boolean {
  const isAmount = (cell: string): boolean => looksLikeAmount(cell) && !/^20\d{6}$/.test(cell);
  const isLabelled = row.cells.some((cell) => cell.endsWith(':'));
  return (
    !isLabelled && looksLikeDate(cellAt(row, date)) && [amount, debit, credit].some((at) => isAmount(cellAt(row, at)))
  );
}

/** Such as "2026/11/30, Page, 1": a date with no more than a label and its whole number. */
function isDatedTitle({ cells }: Row): boolean {
  const date = cells.findIndex(looksLikeDate);
  const rest = cells.filter((cell, index) => cell && index !== date);
  const [label = '', number = '', ...more] = rest;
  if (date < 0) return false;
  return rest.length === 0 || (isTitleLabel(label) && /^(\d{0,2}|\d{9,13})$/.test(number) && more.length === 0);
}

function byHeadings(rows: readonly Row[]): Layout | undefined {
  const index = rows.slice(0, SAMPLE_ROWS).findIndex(({ cells }) => columnsNamedIn(cells));
  const headings = rows[index];
  const columns = headings && columnsNamedIn(headings.cells);
  if (!columns) return undefined;
  const repeated = repeatedHeading(headings.cells);
  if (repeated) throw faultIn(headings, `two columns could be ${quoted(repeated)}. Choose the one to read.`, 'columns');
  const lacksBalance = (row: Row): boolean => columns.balance !== undefined && cellAt(row, columns.balance) === '';
  const isTitle = (row: Row): boolean => isDatedTitle(row) || (row.cells.some(isTitleLabel) && lacksBalance(row));
  // Sorting a sheet can move its headings down among the lines.
  const start = rows.findIndex((row) => row === headings || (isLine(row, columns) && !isTitle(row)));
  return { columns, titles: rows.slice(0, start), body: rows.slice(start), width: headings.cells.length };
}

/** With no headings to go by, the body starts at the first row that has a date, or a digit there and an amount. */
function around(rows: readonly Row[], columns: Columns): Layout {
  const moneyColumns = [columns.amount, columns.debit, columns.credit];
  const start = rows.findIndex((row) => {
    if (isDatedTitle(row)) return false;
    const date = cellAt(row, columns.date);
    return looksLikeDate(date) || (/^\d/.test(date) && moneyColumns.some((at) => looksLikeAmount(cellAt(row, at))));
  });
  if (start < 0) throw unreadable(`Column ${columns.date + 1} holds no dates.`, 'columns');
  const body = rows.slice(start);
  const rowsOfWidth = new Map<number, number>();
  for (const { cells } of body) rowsOfWidth.set(cells.length, (rowsOfWidth.get(cells.length) ?? 0) + 1);
  const [width] = [...rowsOfWidth].reduce((commonest, each) => (each[1] > commonest[1] ? each : commonest));
  return { columns, titles: rows.slice(0, start), body, width };
}

function indexesOf(rows: readonly Row[]): number[] {
  return [...Array(Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length))).keys()];
}

function byChoice(rows: readonly Row[], choices: ReadingChoices): Layout {
  const at = (column: number | undefined): number | undefined => column && column - 1;
  const [date, fee, balance] = [choices.dateColumn, choices.feeColumn, choices.balanceColumn].map(at);
  const [amount, debit, credit] = [choices.amountColumn, choices.debitColumn, choices.creditColumn].map(at);
  const texts = [choices.descriptionColumn, choices.referenceColumn].flatMap((column) => at(column) ?? []);
  const chosen = [date, amount, debit, credit, fee, balance, ...texts].filter((column) => column !== undefined);
  if (date === undefined || (amount === undefined) === ((debit ?? credit) === undefined)) {
    throw unreadable('Choose the date, and either one amount column or those for money in and money out.', 'columns');
  }
  if (new Set(chosen).size < chosen.length) throw unreadable('Choose each column for one thing only.', 'columns');
  const absent = chosen.find((column) => !indexesOf(rows).includes(column));
  if (absent !== undefined) throw unreadable(`The file has no column ${absent + 1}.`, 'columns');
  return around(rows, { date, amount, debit, credit, fee, balance, texts });
}

/** How often one column is the step between neighbouring values of another, as an amount is for a balance. */
function stepsExplained(rows: readonly Row[], amount: number, balance: number): number {
  const notation = notationOf(
    rows.flatMap((row) => [cellAt(row, amount), cellAt(row, balance)]),
    true,
  );
  const pairs = rows.flatMap((row) => {
    const [moved, left] = [amount, balance].map((column) => amountIn(cellAt(row, column), notation)?.cents);
    return left ? [{ moved, left }] : [];
  });
  return pairs.filter((pair, index) => {
    const previous = pairs[index - 1];
    const step = previous && pair.left - previous.left;
    return step && (step === pair.moved || -step === previous.moved);
  }).length;
}

/** An amount such as 48250 is also a spreadsheet's count of days, so a plain number is weak evidence. */
function dateLikeness(rows: readonly Row[], column: number): number {
  const dates = rows.map((row) => cellAt(row, column)).filter(looksLikeDate);
  return dates.reduce((sum, cell) => sum + (/^\d{1,7}([.,]\d+)?$/.test(cell) ? 1 : 4), 0);
}

/** Nedbank's export has no headings. Any such file is read by its content, where that leaves no doubt. */
function byContent(rows: readonly Row[]): Layout | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const likeness = indexesOf(sample).map((column) => dateLikeness(sample, column));
  const date = likeness.indexOf(Math.max(...likeness));
  const dated = sample.filter((row) => looksLikeDate(cellAt(row, date)) && !isDatedTitle(row));
  if (dated.length === 0) return undefined;

  const filled = (column: number): string[] =>
    dated.map((row) => cellAt(row, column)).filter((cell) => !isBlankAmount(cell));
  const used = indexesOf(dated).filter((column) => column !== date && filled(column).length > 0);
  const numeric = used.filter((column) => filled(column).filter(looksLikeAmount).length * 2 >= filled(column).length);
  const texts = used.filter((column) => !numeric.includes(column));
  const [first, second] = numeric;
  if (first === undefined || numeric.length > 2) return undefined;

  const titles = sample.slice(
    0,
    sample.findIndex((row) => dated.includes(row)),
  );
  if (second === undefined) {
    const hasOwnHeading = titles.some((row) => cellAt(row, first) && cellAt(row, date));
    const isSigned = filled(first).some((cell) => cell.startsWith('-'));
    return isSigned && !hasOwnHeading ? around(rows, { date, amount: first, texts }) : undefined;
  }
  const [asWritten, reversed] = [stepsExplained(dated, first, second), stepsExplained(dated, second, first)];
  const isNedbank = titles.some(({ cells }) => /^statement enquiry/i.test(cells.join('')));
  if (reversed > asWritten) return around(rows, { date, amount: second, balance: first, texts });
  return asWritten > 0 || isNedbank ? around(rows, { date, amount: first, balance: second, texts }) : undefined;
}

export function hasChosenColumns(choices: ReadingChoices): boolean {
  return Object.entries(choices).some(([name, value]) => name.endsWith('Column') && value !== undefined);
}

/** Undefined when only a person can say which column is which. */
export function layoutOf(rows: readonly Row[], choices: ReadingChoices): Layout | undefined {
  return hasChosenColumns(choices) ? byChoice(rows, choices) : (byHeadings(rows) ?? byContent(rows));
}
