import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';

/** Words that the statement's page and its PDF share. */

export const HOW_IT_IS_WORKED_OUT =
  'Interest is charged by the day on the capital alone. A receipt pays interest first, then fees, then capital. Whatever is left over belongs to the contractor.';

export function statementTitle(asAt: string): string {
  return `Statement as at ${formatDate(asAt)}`;
}

export function describeBalance({ owed, surplus, asAt }: { owed: string; surplus: string; asAt: string }): string {
  const sentences = [
    owed !== '0.00' && `${formatMoney(owed)} repays the fund in full on ${formatDate(asAt)}.`,
    surplus !== '0.00' && `The fund owes the contractor ${formatMoney(surplus)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing is owed either way.';
}
