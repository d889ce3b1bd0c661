import { isBlankAmount, looksLikeAmount } from '#functions/platform/spreadsheets/amounts.ts';
import { looksLikeDate } from '#functions/platform/spreadsheets/dates.ts';
import { cellAt, faultIn, type Row } from '#functions/platform/spreadsheets/rows.ts';
import { amountsIn, type Columns, columnsNamedIn, moneyColumns, textsIn } from './columns.ts';
import { balanceLabelIn, isNote, isTotal, namesAFigure, PAGE } from './labels.ts';
import type { Layout } from './layout.ts';

/** `opening`, `closing` and `total` rows state a balance without moving it. A `note` is any other row about the file. */
export type RowKind = 'movement' | 'opening' | 'closing' | 'total' | 'note';

/** Every text in the row is about the statement, so none of it describes a payment. */
export function isOnlyNotes(row: Row, columns: Columns): boolean {
  const texts = textsIn(row, columns);
  return texts.length > 0 ? texts.every(isNote) : row.cells.some(isNote);
}

/** The digits that tell an amount's size, however it is signed, grouped or padded. */
function sizeOf(cell: string): string {
  return cell.replace(/[.,]00?(?!\d)|(?<=[.,]\d)0(?!\d)|[.,](?=\d{3})|[^\d.,]/g, '').replace(',', '.');
}

function datedKindOf(row: Row, columns: Columns): RowKind {
  const amounts = amountsIn(row, columns).filter((cell) => /[1-9]/.test(cell));
  const balance = cellAt(row, columns.balance);
  const label = balanceLabelIn(row.cells);
  // A payer can type any reference, so a row with an amount of its own is a payment unless it plainly is not.
  const isSpeltOut = isBlankAmount(balance) && /bal|saldo|forward|fwd/i.test(row.cells.join());
  if (label && (isSpeltOut || amounts.every((cell) => sizeOf(cell) === sizeOf(balance)))) return label;
  if (amounts.length === 0 && !/[1-9]/.test(balance) && isOnlyNotes(row, columns)) return 'note';
  // A footer pays no heed to the columns. Only the missing balance tells a page's number from a few rands paid.
  const [first = '', ...rest] = row.cells.filter((cell, column) => cell && column !== columns.date);
  const isPaging = columns.balance !== undefined && PAGE.test(first) && /^\d\d?( of \d\d?)?$/i.test(rest.join(' '));
  return isPaging || (rest.length === 0 && isNote(first)) ? 'note' : 'movement';
}

export function kindOf(row: Row, columns: Columns): RowKind {
  const date = cellAt(row, columns.date);
  if (looksLikeDate(date)) return datedKindOf(row, columns);
  const label = balanceLabelIn(row.cells);
  if (label) return label;
  const headed = columnsNamedIn(row.cells);
  if (headed && [headed.date, moneyColumns(headed)].join() !== [columns.date, moneyColumns(columns)].join()) {
    throw faultIn(row, 'the columns change here. Import each part by itself.');
  }
  const [amounts, isMistyped] = [amountsIn(row, columns), /^\d/.test(date)];
  if (headed || !amounts.some((cell) => looksLikeAmount(cell) || (isMistyped && /\d/.test(cell)))) return 'note';
  // Beside a mistyped date, "TOTAL" is a filling station.
  if (!isMistyped && row.cells.some(isTotal)) return 'total';
  const isPaging = row.cells.some((cell) => PAGE.test(cell)) && amounts.every((cell) => /^\d{0,2}$/.test(cell));
  const isSummary = /^\D+:$/.test(date) || isNote(date) || (!isMistyped && row.cells.some(namesAFigure));
  return isPaging || isSummary ? 'note' : 'movement';
}

function commonestWidth(rows: readonly Row[]): number {
  const counts: number[] = [];
  for (const { cells } of rows) counts[cells.length] = (counts[cells.length] ?? 0) + 1;
  return counts.indexOf(Math.max(...counts.filter(Boolean)));
}

/** A separator that is missing or one too many moves every later cell into the wrong column. */
export function assertAligned(movements: readonly Row[], { columns, headings }: Layout): void {
  const width = headings?.cells.length ?? commonestWidth(movements);
  const shortest = Math.min(...movements.map(({ cells }) => cells.length));
  // An unquoted 5,000.00 or 10,50 falls into two cells. If the row's last cell was empty, nothing else shows it.
  const hasSplitAmount = ({ cells }: Row): boolean => {
    const remainder = cells.length > shortest ? /^(\d\d|\d{3}(\.\d\d)?)$/ : /^\d{3}\.\d\d$/;
    const isSplit = (at: number): boolean => /^\D*\d+$/.test(cells[at] ?? '') && remainder.test(cells[at + 1] ?? '');
    return cells.length > width && columns.balance === undefined && moneyColumns(columns).some(isSplit);
  };
  const long = movements.find((row) => row.cells.slice(width).some(Boolean) || hasSplitAmount(row));
  if (long) throw faultIn(long, 'it has more cells than the other rows. A comma in an amount or a text needs quotes.');
  const short = movements.filter(
    (row) => row.cells.length <= (columns.balance ?? 0) && !amountsIn(row, columns).every(isBlankAmount),
  );
  if (short[0] && short.length * 2 <= movements.length + 1) {
    throw faultIn(short[0], 'it has fewer cells than the other rows. The file may have been cut short.');
  }
}
