import type { LedgerView } from '#shared/money/ledger/view.ts';
import type { Journey } from './journey.ts';

/** How the demo's buyers repay, and how finance closes a project. Each takes a project that has been paid. */

export function ledgerOf(journey: Journey, asAt?: string): Promise<LedgerView> {
  return journey.applicant.call('GET /projects/{id}/ledger', { params: journey.params, query: { asAt } });
}

/** Without an amount, the buyer pays exactly the settlement figure for that date. */
export async function recordReceipt(journey: Journey, amount?: string, date = journey.today): Promise<LedgerView> {
  const finance = await journey.as('financeOfficer');
  const paid = amount ?? (await ledgerOf(journey, date)).owed;
  const body = { amount: paid, date, reference: 'Invented for the demo', isSeparate: true };
  return finance.call('POST /projects/{id}/ledger/receipts', { params: journey.params, body });
}

/** Repays whatever is still owed, then settles. A surplus must have been paid out first. */
export async function settle(journey: Journey): Promise<void> {
  const { owed } = await ledgerOf(journey);
  if (owed !== '0.00') await recordReceipt(journey, owed);
  await journey.act(await journey.as('financeOfficer'), 'settle');
}
