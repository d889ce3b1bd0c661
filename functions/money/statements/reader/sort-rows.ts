import { amountIn, isBlankAmount, looksLikeAmount, notationOf } from './amounts.ts';
import { looksLikeDate } from './dates.ts';
import { type Columns, columnsNamedIn } from './headings.ts';
import { balanceLabelIn, hasLabel, isNote, isPageLabel, isTitleLabel } from './labels.ts';
import type { Layout } from './layout.ts';
import { cellAt, faultIn, type Row } from './rows.ts';

/** `opening`, `closing` and `total` rows state a balance without moving it. */
export type RowKind = 'movement' | 'opening' | 'closing' | 'total';

export interface SortedRow extends Row {
  kind: RowKind;
}

export function moneyColumns({ amount, debit, credit, fee }: Columns): number[] {
  return [amount, debit, credit, fee].filter((column) => column !== undefined);
}

function hasAmount(row: Row, columns: Columns): boolean {
  return moneyColumns(columns).some((column) => !isBlankAmount(cellAt(row, column)));
}

function assertSameHeadings(row: Row, named: Columns, columns: Columns): void {
  const places = (each: Columns): string => [each.date, ...moneyColumns(each)].join();
  if (places(named) !== places(columns)) throw faultIn(row, 'the columns change here. Import each part by itself.');
}

/** Every text in the row is about the statement, so none of it describes a payment. */
function isOnlyNotes(row: Row, { texts }: Columns): boolean {
  const written = texts.map((column) => cellAt(row, column)).filter(Boolean);
  return written.length > 0 ? written.every(isNote) : row.cells.some(isNote);
}

function isSameSize(a: string, b: string): boolean {
  const notation = notationOf([a, b], true);
  const [first, second] = [a, b].map((cell) => amountIn(cell, notation));
  return first && second ? Math.abs(first.cents) === Math.abs(second.cents) : a === b;
}

/** A footer pays no heed to the columns, so its words may lie under the amount. */
function isDatedFooter({ cells }: Row, { date, balance }: Columns): boolean {
  const [label = '', ...rest] = cells.filter((cell, column) => cell && column !== date);
  if (rest.length === 0) return isNote(label);
  // Only the missing balance tells a page's number from a few rands paid by someone called Page.
  return balance !== undefined && isPageLabel(label) && /^\d\d?( of \d\d?)?$/i.test(rest.join(' '));
}

function datedKindOf(row: Row, columns: Columns): RowKind | undefined {
  const amounts = moneyColumns(columns).map((column) => cellAt(row, column));
  const balance = cellAt(row, columns.balance);
  const label = balanceLabelIn(row);
  if (label) {
    // A payer can type any reference, so a row with an amount of its own is a payment unless it plainly is not.
    const hasOwnAmount = amounts.some((cell) => /[1-9]/.test(cell) && !isSameSize(cell, balance));
    const isSpeltOut = row.cells.some((cell) => /bal|saldo|forward|fwd/i.test(cell));
    if (!hasOwnAmount || (isBlankAmount(balance) && isSpeltOut)) return label;
  }
  const isEmptyNote = [...amounts, balance].every(isBlankAmount) && isOnlyNotes(row, columns);
  return isEmptyNote || isDatedFooter(row, columns) ? undefined : 'movement';
}

/** Undefined for what is not part of the account: repeated headings and titles, notes and footers. */
function kindOf(row: Row, columns: Columns): RowKind | undefined {
  const date = cellAt(row, columns.date);
  if (looksLikeDate(date)) return datedKindOf(row, columns);
  const amounts = moneyColumns(columns).map((column) => cellAt(row, column));
  const label = balanceLabelIn(row);
  if (label) return label;
  const named = columnsNamedIn(row.cells);
  if (named) assertSameHeadings(row, named, columns);
  if (named || !amounts.some((cell) => looksLikeAmount(cell) || (/^\d/.test(date) && /\d/.test(cell))))
    return undefined;
  // Beside a mistyped date, "TOTAL" is a filling station.
  if (!/^\d/.test(date) && hasLabel(row, 'total')) return 'total';
  const isPaging = row.cells.some(isPageLabel) && amounts.every((cell) => /^\d{0,2}$/.test(cell));
  const isSummary = /^\D+:$/.test(date) || isTitleLabel(date) || isNote(date) || isPaging || hasLabel(row, 'summary');
  return isSummary ? undefined : 'movement';
}

/** An unquoted `5,000.00` or `10,50` falls into two cells. If the row's last cell was empty, nothing else shows it. */
function hasSplitAmount({ cells }: Row, columns: Columns, isLongerThanOthers: boolean): boolean {
  const remainder = isLongerThanOthers ? /^(\d\d|\d{3}(\.\d\d)?)$/ : /^\d{3}\.\d\d$/;
  return moneyColumns(columns).some((at) => /^\D*\d+$/.test(cells[at] ?? '') && remainder.test(cells[at + 1] ?? ''));
}

/** A separator that is missing or one too many moves every later cell into the wrong column. */
function assertAligned(movements: readonly Row[], { columns, width }: Layout): void {
  const shortest = movements.reduce((least, { cells }) => Math.min(least, cells.length), Number.POSITIVE_INFINITY);
  const isLong = (row: Row): boolean =>
    row.cells.slice(width).some(Boolean) ||
    (row.cells.length > width &&
      columns.balance === undefined &&
      hasSplitAmount(row, columns, row.cells.length > shortest));
  const long = movements.find(isLong);
  if (long) {
    throw faultIn(long, 'it has more cells than the other rows. A comma in an amount or in the text needs quotes.');
  }
  const short = movements.filter((row) => row.cells.length <= (columns.balance ?? 0) && hasAmount(row, columns));
  if (short[0] && short.length * 2 <= movements.length + 1) {
    throw faultIn(short[0], 'it has fewer cells than the other rows. The file may have been cut short.');
  }
}

/** An empty amount is a fault, unless the row is in `proven`: balances before and after it show that nothing moved. */
export function assertNoLostAmount(movements: readonly Row[], { columns }: Layout, proven: ReadonlySet<number>): void {
  const lost = movements.find((row) => {
    if (hasAmount(row, columns) || proven.has(row.number) || isOnlyNotes(row, columns)) return false;
    // Debit and credit columns leave both empty for a nil amount.
    const isNil = columns.amount === undefined && isBlankAmount(cellAt(row, columns.balance));
    return !isNil && columns.texts.some((column) => cellAt(row, column));
  });
  if (lost) throw faultIn(lost, 'it has a date but no amount. Fill the amount in, or enter 0 if no money moved.');
}

export function sortRows(layout: Layout): SortedRow[] {
  const rows = layout.body.flatMap((row) => {
    const kind = kindOf(row, layout.columns);
    return kind ? [{ ...row, kind }] : [];
  });
  assertAligned(
    rows.filter(({ kind }) => kind === 'movement'),
    layout,
  );
  return rows;
}
