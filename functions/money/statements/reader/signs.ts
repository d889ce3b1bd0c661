import type { Cents } from '#shared/lib/values/money.ts';
import { type Amount, readAmount, sideIn } from './amounts.ts';
import type { Notation } from './digits.ts';
import type { Columns } from './headings.ts';
import { cellAt, faultIn, quoted, type Row } from './rows.ts';

/** Banks have many ways to say which way the money went. Each function here gives one signed amount a row. */

type Column = readonly (Amount | undefined)[];

const MAY_MEAN_OUT = /^(payment|betaling|purchase|expense|debit order)$/i;

/** Where "Cr" is the only mark in a column, as on FNB's statements, whatever lacks it is a debit. */
export function signed(column: Column): (Cents | undefined)[] {
  const marks = new Set(column.map((amount) => amount?.mark));
  const isBareDebit = marks.has('Cr') && !marks.has('Dr') && !marks.has('sign');
  return column.map((amount) => amount && (isBareDebit && !amount.mark ? -amount.cents || 0 : amount.cents));
}

/** With no balance to check the signs, a Dr/Cr column must agree with them. */
function assertSidesAgree(rows: readonly Row[], column: Column, side: number | undefined): void {
  const amounts = signed(column);
  const contrary = rows.find((row, index) => {
    const cents = amounts[index];
    return cents && sideIn(cellAt(row, side)) === (cents < 0 ? 'in' : 'out');
  });
  if (contrary) throw faultIn(contrary, `the amount’s sign disagrees with ${quoted(cellAt(contrary, side))}.`);
}

/** Amounts without signs can have a column beside them that says "Debit" or "Credit". */
function bySideColumn(rows: readonly Row[], column: Column, columns: Columns): Cents[] | undefined {
  const { texts, balance } = columns;
  if (column.some((amount) => amount?.mark)) {
    if (balance === undefined) assertSidesAgree(rows, column, columns.side);
    return undefined;
  }
  const isSideColumn = (index: number): boolean => {
    const cells = rows.map((row) => cellAt(row, index)).filter((cell) => cell !== '-');
    const isDoubtful = (cell: string): boolean => balance === undefined && MAY_MEAN_OUT.test(cell);
    const sides = cells.filter((cell) => sideIn(cell) || isDoubtful(cell));
    return sides.some((cell) => sideIn(cell) !== 'in') && (!texts.includes(index) || sides.length * 2 >= rows.length);
  };
  const side = columns.side ?? [...(rows[0]?.cells.keys() ?? [])].find(isSideColumn);
  if (side === undefined) return undefined;
  return rows.map((row, index) => {
    const cents = column[index]?.cents ?? 0;
    const direction = sideIn(cellAt(row, side));
    if (cents && !direction)
      throw faultIn(row, `${quoted(cellAt(row, side))} does not say if this is money in or out.`);
    return direction === 'out' ? -cents : cents;
  });
}

/** Debits are written with a minus or without. One that goes against the rest is a reversal, if a balance shows it. */
function sizesIn(rows: readonly Row[], column: Column, name: 'debit' | 'credit', hasBalance: boolean): Cents[] {
  const cents = column.map((amount) => amount?.cents ?? 0);
  const isMostlyNegative = cents.reduce((lead, each) => lead + Math.sign(each), 0) < 0;
  const sizes = name === 'debit' && isMostlyNegative ? cents.map((each) => -each) : cents;
  const contrary = rows[sizes.findIndex((size) => size < 0)];
  if (contrary && !hasBalance) {
    throw faultIn(contrary, `the sign of this ${name} leaves it unclear whether the money came in or went out.`);
  }
  return sizes;
}

export function signedAmounts(rows: readonly Row[], columns: Columns, notation: Notation): Cents[] {
  const read = (name: 'amount' | 'debit' | 'credit'): Column =>
    rows.map((row) => readAmount(row, columns[name], name, notation));
  if (columns.amount !== undefined) {
    const amounts = read('amount');
    return bySideColumn(rows, amounts, columns) ?? signed(amounts).map((cents) => cents ?? 0);
  }
  const hasBalance = columns.balance !== undefined;
  const debits = sizesIn(rows, read('debit'), 'debit', hasBalance);
  const credits = sizesIn(rows, read('credit'), 'credit', hasBalance);
  return rows.map((row, index) => {
    const [debit = 0, credit = 0] = [debits[index], credits[index]];
    if (debit && credit) throw faultIn(row, 'it has both a debit and a credit.');
    return credit - debit;
  });
}
