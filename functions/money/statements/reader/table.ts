import { type Cents, fromCents, sumCents } from '#shared/lib/values/money.ts';
import type { Statement, StatementLine } from '#shared/money/statements/schemas.ts';
import { type Amount, amountIn, notationOf, readAmount } from './amounts.ts';
import { type DateHints, readDates } from './date-order.ts';
import { describe } from './description.ts';
import type { Notation } from './digits.ts';
import { balanceLabelIn } from './labels.ts';
import type { Layout } from './layout.ts';
import { cellAt, faultIn, type Row } from './rows.ts';
import { type Entry, inProvenOrder } from './running-balance.ts';
import { signed, signedAmounts } from './signs.ts';
import { assertNoLostAmount, moneyColumns, type SortedRow, sortRows } from './sort-rows.ts';
import { assertNoDatedSummary } from './summaries.ts';
import { accountOf, assertInRands } from './titles.ts';

/** The figure that follows a label such as "Balance brought forward:", wherever the columns lie. */
function figureBesideLabel(row: Row, notation: Notation): Amount | undefined {
  const label = row.cells.findIndex((cell) => balanceLabelIn({ ...row, cells: [cell] }));
  const figures = row.cells.slice(label + 1).flatMap((cell) => amountIn(cell, notation) ?? []);
  return figures.length === 1 ? figures[0] : undefined;
}

function isTitle(row: Row, { titles }: Layout): boolean {
  return row.number <= (titles.at(-1)?.number ?? 0);
}

function statedBalance(row: SortedRow, layout: Layout, notation: Notation): Amount | undefined {
  const { columns } = layout;
  if (row.kind === 'movement') return readAmount(row, columns.balance, 'balance', notation);
  if (isTitle(row, layout)) return figureBesideLabel(row, notation);
  const inColumn = amountIn(cellAt(row, columns.balance), notation);
  if (row.kind === 'total') return inColumn;
  // Under "Debit" or "Credit" a figure takes its sign from the column, which banks don't agree on for a balance.
  return inColumn ?? (columns.amount !== undefined ? figureBesideLabel(row, notation) : undefined);
}

/** Someone's own total under the columns has no date and no words. */
function withBareTotal(rows: readonly SortedRow[], { columns }: Layout): SortedRow[] {
  const last = rows.at(-1);
  if (last?.kind !== 'movement' || [columns.date, ...columns.texts].some((at) => cellAt(last, at))) return [...rows];
  const notation = notationOf(
    rows.flatMap((row) => moneyColumns(columns).map((at) => cellAt(row, at))),
    false,
  );
  const centsAt = (row: Row, at: number): Cents => amountIn(cellAt(row, at), notation)?.cents ?? 0;
  const others = rows.slice(0, -1).filter(({ kind }) => kind === 'movement');
  const addsUp = (at: number): boolean =>
    cellAt(last, at) === '' || centsAt(last, at) === sumCents(others.map((row) => fromCents(centsAt(row, at))));
  if (!moneyColumns(columns).every(addsUp)) throw faultIn(last, 'it has an amount but no date.');
  return [...rows.slice(0, -1), { ...last, kind: 'total' }];
}

function entriesOf(rows: readonly SortedRow[], layout: Layout, hints: DateHints): Entry[] {
  const { columns } = layout;
  const movements = rows.filter(({ kind }) => kind === 'movement');
  const figures = [...moneyColumns(columns), columns.balance];
  const notation = notationOf(
    movements.flatMap((row) => figures.map((column) => cellAt(row, column))),
    columns.balance !== undefined,
  );
  const dates = readDates(movements, columns.date, hints);
  const amounts = signedAmounts(movements, columns, notation);
  const balances = signed(rows.map((row) => statedBalance(row, layout, notation)));
  // A spreadsheet's total of the balance column says nothing about the account.
  const isOwnSum = (at: number): boolean =>
    balances[at] ===
    rows.slice(0, at).reduce((sum, row, above) => sum + (isTitle(row, layout) ? 0 : (balances[above] ?? 0)), 0);
  const lastMovement = rows.findLastIndex(({ kind }) => kind === 'movement');
  const firstTotal = rows.findIndex(({ kind }, at) => kind === 'total' && at > lastMovement);

  let index = -1;
  return rows.map((row, at): Entry => {
    const { number, kind } = row;
    const isMovement = kind === 'movement';
    if (isMovement) index += 1;
    return {
      number,
      kind,
      date: dates[index] ?? '',
      description: describe(columns.texts.map((column) => cellAt(row, column))),
      amount: isMovement ? (amounts[index] ?? 0) : 0,
      fee: isMovement ? (readAmount(row, columns.fee, 'fee', notation)?.cents ?? 0) : 0,
      balance: kind === 'total' && (at !== firstTotal || isOwnSum(at)) ? undefined : balances[at],
    };
  });
}

function linesOf({ date, description, amount, fee }: Entry): StatementLine[] {
  const lines = [
    { date, cents: amount, description },
    { date, cents: fee, description: amount === 0 ? description : describe(['Fee:', description]) },
  ];
  return lines.filter(({ cents }) => cents !== 0).map(({ cents, ...line }) => ({ ...line, amount: fromCents(cents) }));
}

/** Reads rows whose columns are known. A row that moves no money gives no line, and a fee gives its own. */
export function readTable(layout: Layout, hints: DateHints): Statement {
  const body = withBareTotal(sortRows(layout), layout);
  const movements = body.filter(({ kind }) => kind === 'movement');
  assertInRands(layout.titles);
  const account = accountOf(layout, movements);
  const stated = layout.titles.flatMap((row) => {
    const kind = balanceLabelIn(row);
    return kind ? [{ ...row, kind }] : [];
  });
  const entries = inProvenOrder(entriesOf([...stated, ...body], layout, hints));
  const hasBalance = ({ balance }: Entry): boolean => balance !== undefined;
  const checked = entries.slice(entries.findIndex(hasBalance) + 1, entries.findLastIndex(hasBalance) + 1);
  const proven = new Set(checked.map(({ number }) => number));
  assertNoLostAmount(movements, layout, proven);
  assertNoDatedSummary(movements, entries, layout.columns, proven);
  return { account, lines: entries.flatMap(linesOf) };
}
