import { type Amount, type Notation, readAmount } from '#functions/platform/spreadsheets/amounts.ts';
import { cellAt, faultIn, quoted, type Row } from '#functions/platform/spreadsheets/rows.ts';
import type { Cents } from '#shared/lib/values/money.ts';
import type { Columns } from './columns.ts';

type Column = readonly (Amount | undefined)[];

/** A phrase counts by its last word, because a "credit card purchase" is no credit. */
const IN = /^(c|cr|crd|crdt|cred|ct|k|kr|kt|([a-z]+[ -]){0,2}(credit|krediet)|deposit|deposito|in|money in|\+)\.?$/i;
const OUT = /^(d|dr|dt|db|dbt|dbit|deb|([a-z]+[ -]){0,2}debie?t|withdrawal|onttrekking|out|uit|money out|-)\.?$/i;
const UNDOING = /revers|unpaid|return|refund|cancel|reject/i;
const MAY_MEAN_OUT = /^(payment|betaling|purchase|expense|debit order)$/i;

/** 1 for a word that means money in, -1 for money out, and otherwise 0. */
function signOf(cell: string): number {
  return UNDOING.test(cell) ? 0 : Number(IN.test(cell)) - Number(OUT.test(cell));
}

/** Where "Cr" is the only mark in a column, as on FNB's statements, whatever lacks it is a debit. */
export function signed(column: Column): (Cents | undefined)[] {
  const marks = new Set(column.map((amount) => amount?.mark));
  const isBareDebit = marks.has('Cr') && !marks.has('Dr') && !marks.has('sign');
  return column.map((amount) => amount && (isBareDebit && !amount.mark ? 0 - amount.cents : amount.cents));
}

/** Amounts without signs can have a column beside them that says "Debit" or "Credit", whatever its heading. */
function sideColumnIn(rows: readonly Row[], { texts, balance }: Columns): number | undefined {
  return [...(rows[0]?.cells.keys() ?? [])].find((column) => {
    const cells = rows.map((row) => cellAt(row, column)).filter((cell) => cell !== '-');
    const sides = cells.filter((cell) => signOf(cell) || (balance === undefined && MAY_MEAN_OUT.test(cell)));
    return sides.some((cell) => signOf(cell) < 1) && (!texts.includes(column) || sides.length * 2 >= rows.length);
  });
}

function fromOneColumn(rows: readonly Row[], amounts: Column, columns: Columns): Cents[] {
  const hasSigns = amounts.some((amount) => amount?.mark);
  const side = columns.side ?? (hasSigns ? undefined : sideColumnIn(rows, columns));
  const written = signed(amounts);
  return rows.map((row, at) => {
    const [cents, word] = [written[at] ?? 0, cellAt(row, side)];
    if (hasSigns && columns.balance === undefined && cents * signOf(word) < 0) {
      throw faultIn(row, `the amount’s sign disagrees with ${quoted(word)}.`);
    }
    if (hasSigns || side === undefined || cents === 0) return cents;
    if (!signOf(word)) throw faultIn(row, `${quoted(word)} does not say if this is money in or out.`);
    return cents * signOf(word);
  });
}

/** One amount a row, above zero for money in, however the bank says which way it went. */
export function signedAmounts(rows: readonly Row[], columns: Columns, notation: Notation): Cents[] {
  const read = (name: 'amount' | 'debit' | 'credit'): Column =>
    rows.map((row) => readAmount(row, columns[name], name, notation));
  if (columns.amount !== undefined) return fromOneColumn(rows, read('amount'), columns);
  const [debits, credits] = [read('debit'), read('credit')];
  // Debits are written with a minus or without. One that goes against the rest is a reversal, if a balance shows it.
  const debitSign = debits.reduce((lead, each) => lead + Math.sign(each?.cents ?? 0), 0) < 0 ? -1 : 1;
  return rows.map((row, at) => {
    const [debit, credit] = [(debits[at]?.cents ?? 0) * debitSign, credits[at]?.cents ?? 0];
    if (debit && credit) throw faultIn(row, 'it has both a debit and a credit.');
    if (debit + credit < 0 && columns.balance === undefined) {
      throw faultIn(row, `the sign of this ${debit ? 'debit' : 'credit'} leaves it unclear which way the money went.`);
    }
    return credit - debit;
  });
}
