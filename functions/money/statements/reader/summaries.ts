import type { Cents } from '#shared/lib/values/money.ts';
import type { Columns } from './headings.ts';
import { isTitleLabel, mayBeAName, namesAFigure } from './labels.ts';
import { cellAt, faultIn, quoted, type Row } from './rows.ts';
import type { Step } from './running-balance.ts';

/** A total or a balance that carries a date looks just like a payment. */

/** Every figure that a total of these lines could show: net, in or out, and with the fees or without. */
function totalsOf(steps: readonly Step[]): Cents[] {
  const amounts = steps.map(({ amount }) => amount);
  return [amounts, [...amounts, ...steps.map(({ fee }) => fee)]].flatMap((all) => {
    const moneyIn = all.reduce((sum, cents) => sum + Math.max(cents, 0), 0);
    const moneyOut = all.reduce((sum, cents) => sum - Math.min(cents, 0), 0);
    return [moneyIn, moneyOut, Math.abs(moneyIn - moneyOut)];
  });
}

/** Such a row counts only if it is in `proven`, or reads "Total" and is the total of nothing. */
export function assertNoDatedSummary(
  movements: readonly Row[],
  steps: readonly Step[],
  columns: Columns,
  proven: ReadonlySet<number>,
): void {
  const labelOf = (row: Row): string | undefined => {
    const texts = columns.texts.map((column) => cellAt(row, column));
    const isBare = columns.balance !== undefined && cellAt(row, columns.balance) === '';
    return texts.find((text) => namesAFigure(text) || (isBare && isTitleLabel(text)));
  };
  const labels = new Map(movements.map((row) => [row.number, labelOf(row)]));
  const suspects = steps.filter(({ number, amount, fee }) => labels.get(number) && (amount || fee));
  const payments = steps.filter(({ number }) => !labels.get(number));
  const firstRow = suspects.reduce((first, { number }) => Math.min(first, number), Infinity);
  const totals = [...totalsOf(payments), ...totalsOf(payments.filter(({ number }) => number < firstRow))];
  const hasBalances = payments.some(({ balance }) => balance !== undefined);

  for (const step of suspects.filter(({ number }) => !proven.has(number))) {
    const label = labels.get(step.number) ?? '';
    const lacksBalance = hasBalances && step.balance === undefined;
    if (mayBeAName(label) && !lacksBalance && !totals.includes(Math.abs(step.amount))) continue;
    const cause = `${quoted(label)} looks like a total or a balance, and no running balance shows that money moved.`;
    throw faultIn(step, `${cause} Delete the row, or add the other party’s name if it is a payment.`);
  }
}
