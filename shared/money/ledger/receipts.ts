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

/** The date of the first payout. Nothing falls due before there is one. */
export function assertPaidOut(project: Project): string {
  const start = firstPayoutOn(project);
  if (start) return start;
  throw new Refusal(
    'wrong_stage',
    `Nothing has been paid out on ${project.head.projectNumber}, so it has no ledger yet.`,
  );
}

/** The date that the ledger starts. Its other entries outlive a payout that is reversed, and must still be put right. */
export function assertHasLedger(project: Project): string {
  const [earliest] = unreversedEntries(project)
    .map(({ date }) => date)
    .sort();
  return firstPayoutOn(project) ?? earliest ?? assertPaidOut(project);
}

function lookalikes(project: Project, { date, amount }: Pick<Receipt, 'date' | 'amount'>): Receipt[] {
  const daysApart = (receipt: Receipt): number => Math.abs(daysBetween(receipt.date, date));
  return unreversedReceipts(project)
    .filter((receipt) => receipt.amount === amount && daysApart(receipt) <= CLEARING_DAYS)
    .sort((a, b) => daysApart(a) - daysApart(b));
}

/** The receipt that was recorded by hand for this same money, and that no statement has shown yet. */
function awaitingStatement(project: Project, given: NewReceipt): Receipt | undefined {
  return given.bank ? lookalikes(project, given).find((receipt) => receipt.bank === null) : undefined;
}

/** Lines are different money if one statement lists both, or if they differ only in their occurrence that day. */
function areDifferentLines(a: BankShare, b: BankShare): boolean {
  return a.importId === b.importId || a.lineId.split('-')[0] === b.lineId.split('-')[0];
}

/** A receipt that may be this same money: typed in twice, or imported again in a layout that words it differently. */
function twinOf(project: Project, given: NewReceipt): Receipt | undefined {
  const { bank } = given;
  if (!bank) return lookalikes(project, given)[0];
  if (awaitingStatement(project, given)) return undefined;
  return lookalikes(project, given).find(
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
  const twin = isSeparate ? undefined : twinOf(project, given);
  if (!twin) return;
  const done = `${twin.by.name} has already recorded ${formatMoney(twin.amount)} on ${head.projectNumber}`;
  throw new Refusal('already_exists', `${done}, dated ${formatDate(twin.date)}. If this is another payment, say so.`);
}

/** Nothing changes for a share of a bank line that the ledger already has, even if it was reversed since. */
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
