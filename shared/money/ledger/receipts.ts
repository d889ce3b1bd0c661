import { invalid, Refusal } from '#shared/lib/refusal.ts';
import { dateAt, daysBetween, formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { assertActsAs } from '#shared/project/access.ts';
import type { Change, Context, Project } from '#shared/project/model.ts';
import { unreversedEntries, unreversedReceipts } from './entries.ts';
import { firstPayoutOn } from './position.ts';
import type { BankShare, Receipt } from './records.ts';
import { reopening } from './settlement.ts';

export type NewReceipt = Pick<Receipt, 'date' | 'amount' | 'reference' | 'by' | 'bank'>;

/** A bank can take a long weekend to show a payment that the buyer has already advised. */
export const CLEARING_DAYS = 4;

/** Returns the date of the first payout, or refuses if nothing has been paid out. */
export function assertPaidOut(project: Project): string {
  const start = firstPayoutOn(project);
  if (start) return start;
  throw new Refusal(
    'wrong_stage',
    `Nothing has been paid out on ${project.head.projectNumber}, so it has no ledger yet.`,
  );
}

/**
 * Returns the date on which the ledger starts, or refuses if there is no ledger. If every payout was reversed, the
 * remaining entries still count as a ledger, because they may need correcting.
 */
export function assertHasLedger(project: Project): string {
  const [earliest] = unreversedEntries(project)
    .map(({ date }) => date)
    .sort();
  return firstPayoutOn(project) ?? earliest ?? assertPaidOut(project);
}

function similarReceipts(project: Project, { date, amount }: Pick<Receipt, 'date' | 'amount'>): Receipt[] {
  const daysApart = (receipt: Receipt): number => Math.abs(daysBetween(receipt.date, date));
  return unreversedReceipts(project)
    .filter((receipt) => receipt.amount === amount && daysApart(receipt) <= CLEARING_DAYS)
    .sort((a, b) => daysApart(a) - daysApart(b));
}

/** Finds a receipt for the same money that was recorded by hand and has not yet been matched to a statement line. */
function awaitingStatement(project: Project, given: NewReceipt): Receipt | undefined {
  return given.bank ? similarReceipts(project, given).find((receipt) => receipt.bank === null) : undefined;
}

/**
 * Two bank lines are separate payments if one statement lists both, or if their ids differ only in the occurrence
 * number that `lineIds` gives to identical lines.
 */
function areDifferentLines(a: BankShare, b: BankShare): boolean {
  return a.importId === b.importId || a.lineId.split('-')[0] === b.lineId.split('-')[0];
}

/**
 * Finds a receipt that may duplicate this one: it was typed in twice, or imported again from a statement that words the
 * line differently.
 */
function possibleDuplicateOf(project: Project, given: NewReceipt): Receipt | undefined {
  const { bank } = given;
  if (!bank) return similarReceipts(project, given)[0];
  if (awaitingStatement(project, given)) return undefined;
  return similarReceipts(project, given).find(
    (receipt) => receipt.date === given.date && receipt.bank && !areDifferentLines(receipt.bank, bank),
  );
}

export function assertMayReceive(project: Project, context: Context, given: NewReceipt, isSeparate: boolean): void {
  const { head, records } = project;
  const firstPayout = assertHasLedger(project);
  assertActsAs(head, context.actor, 'financeOfficer');
  if (given.date > context.today) throw invalid('date', 'A receipt cannot be dated after today.');
  const signedOn = records.loan.terms ? dateAt(records.loan.terms.signedAt) : firstPayout;
  if (given.date < signedOn && given.date < firstPayout) {
    throw invalid(
      'date',
      `This is dated before the offer on ${head.projectNumber} was signed on ${formatDate(signedOn)}.`,
    );
  }
  const duplicate = isSeparate ? undefined : possibleDuplicateOf(project, given);
  if (!duplicate) return;
  const done = `${duplicate.by.name} has already recorded ${formatMoney(duplicate.amount)} on ${head.projectNumber}`;
  throw new Refusal(
    'already_exists',
    `${done}, dated ${formatDate(duplicate.date)}. If this is another payment, say so.`,
  );
}

/**
 * Changes nothing if the ledger already has this share of a bank line, even if that receipt has since been reversed.
 */
export function addReceipt(project: Project, now: string, given: NewReceipt, isSeparate: boolean): Change | undefined {
  const { ledger } = project.records;
  const { bank } = given;
  if (bank && ledger.receipts.some((receipt) => receipt.bank?.shareId === bank.shareId)) return undefined;

  const byHand = isSeparate ? undefined : awaitingStatement(project, given);
  if (byHand) {
    const receipts = ledger.receipts.map((receipt) => (receipt.id === byHand.id ? { ...receipt, bank } : receipt));
    return { action: 'reconcileReceipt', subject: byHand.id, writes: { ledger: { ...ledger, receipts } } };
  }
  const receipt = { ...given, id: `receipt-${ledger.receipts.length + 1}`, at: now };
  return {
    action: 'recordReceipt',
    subject: receipt.id,
    writes: { ledger: { ...ledger, receipts: [...ledger.receipts, receipt] } },
    ...reopening(project),
  };
}
