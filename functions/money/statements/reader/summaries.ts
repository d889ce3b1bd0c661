import type { Cents } from '#shared/lib/values/money.ts';
import type { Columns } from './headings.ts';
import { isTitleLabel, mayBeAName, namesAFigure } from './labels.ts';
import { cellAt, faultIn, quoted, type Row } from './rows.ts';
import type { Entry } from './running-balance.ts';

/** A total or a balance that carries a date looks just like a payment. */

/** Every figure that a total of these lines could show: net, in or out, and with the fees or without. */
function totalsOf(entries: readonly Entry[]): Cents[] {
  const amounts = entries.map(({ amount }) => amount);
  return [amounts, [...amounts, ...entries.map(({ fee }) => fee)]].flatMap((all) => {
    const moneyIn = all.reduce((sum, cents) => sum + Math.max(cents, 0), 0);
    const moneyOut = all.reduce((sum, cents) => sum - Math.min(cents, 0), 0);
    return [moneyIn, moneyOut, Math.abs(moneyIn - moneyOut)];
  });
}

/** Such a row counts only if it is in `proven`, or reads "Total" and is the total of nothing. */
export function assertNoDatedSummary(
  movements: readonly Row[],
  entries: readonly Entry[],
  columns: Columns,
  proven: ReadonlySet<number>,
): void {
  const labelOf = (row: Row): string | undefined => {
    const texts = columns.texts.map((column) => cellAt(row, column));
    const isBare = columns.balance !== undefined && cellAt(row, columns.balance) === '';
    return texts.find((text) => namesAFigure(text) || (isBare && isTitleLabel(text)));
  };
  const labels = new Map(movements.map((row) => [row.number, labelOf(row)]));
  const suspects = entries.filter(({ number, amount, fee }) => labels.get(number) && (amount || fee));
  const payments = entries.filter(({ number }) => !labels.get(number));
  const firstRow = suspects.reduce((first, { number }) => Math.min(first, number), Infinity);
  const totals = [...totalsOf(payments), ...totalsOf(payments.filter(({ number }) => number < firstRow))];
  const hasBalances = payments.some(({ balance }) => balance !== undefined);

  for (const entry of suspects.filter(({ number }) => !proven.has(number))) {
    const label = labels.get(entry.number) ?? '';
    const lacksBalance = hasBalances && entry.balance === undefined;
    if (mayBeAName(label) && !lacksBalance && !totals.includes(Math.abs(entry.amount))) continue;
    const cause = `${quoted(label)} looks like a total or a balance, and no running balance shows that money moved.`;
    throw faultIn(entry, `${cause} Delete the row, or add the other party’s name if it is a payment.`);
  }
}
