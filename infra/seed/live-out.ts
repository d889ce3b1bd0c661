import { addMonths } from '#shared/lib/values/dates.ts';
import { fromCents, toCents } from '#shared/lib/values/money.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import type { Stage } from '#shared/project/stages.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import type { SignedIn } from './client.ts';
import type { DemoFund } from './fund.ts';
import { Journey } from './journey.ts';
import type { Ending, Plan } from './plans.ts';
import { ProductTimetable } from './product-timetable.ts';
import { ledgerOf, recordReceipt, settle } from './repayment.ts';
import { paySurplus } from './steps/payments.ts';
import { amountsOf, type Story } from './story.ts';
import { Timetable } from './timetable.ts';

interface Payment {
  description: string;
  amount: string;
}

const INVENTED = 'Invented for the demo.';

const THIN_MARGIN = { projectValue: '400000.00', projectCosts: '370000.00', fundingAmount: '250000.00' };

/** Here the demo's project is ready for its owner to advance. Elsewhere the stage's work is still to do. */
const READY_AT: readonly TaskKey[] = [
  'verifyDeal',
  'PROCESSINGLEAD',
  'COMPOFFICER',
  'VERIFIEDDOCUMENTSFM',
  'INSTRUCTIONFINALAPPROVAL',
];

/** The stage's own work is done first, because later stages rely on it. */
async function waive(journey: Journey, exception: Stage): Promise<void> {
  await journey.to(raisedFrom(exception) ?? exception);
  await journey.prepare();
  await journey.to(exception);
  const reason = `Allowed, on condition that it is put right before any payment. ${INVENTED}`;
  await journey.act(await journey.owner(exception), 'advance', { reason }, exception);
}

async function priceSpecially(journey: Journey): Promise<void> {
  await journey.to('AWAITINGPROPOSAL');
  const manager = await journey.as('projectManager');
  const specialPriceReason = `This buyer has always paid on time. ${INVENTED}`;
  await journey.save(manager, 'proposal', { specialMarginPercent: '3', specialPriceReason });
  await journey.act(manager, 'requestPrice', {}, 'AWAITINGPROPOSAL');
  await journey.act(await journey.as('fundManager'), 'approvePrice', {}, 'AWAITINGPROPOSAL');
}

async function grantFacility(journey: Journey, facilityLimit: string): Promise<void> {
  await journey.to('creditPaper');
  const facilityUntil = addMonths(journey.today, 12);
  await journey.save(await journey.as('riskOfficer'), 'creditPaper', { facilityLimit, facilityUntil });
}

/** A rule verifies a pack that was signed wholly on screen, so only ink brings it to a person. */
async function signInInk(journey: Journey): Promise<void> {
  const { applicant, params } = await journey.to('signPack');
  const { id: fileId } = await journey.uploadSample(applicant, 'Master loan agreement, signed');
  const body = { fileId, originalLocation: 'In the demo fund’s safe' };
  await applicant.call('POST /users/submitMasterLoanAgreement/{id}', { params, body });
}

/** Lets these days pass. The buyer then pays this share of what is owed. */
async function paymentAfter(journey: Journey, days: number, share: number): Promise<Payment> {
  await journey.fund.settled(journey.id);
  journey.fund.stack.clock.advance({ days });
  const { owed, payTo } = await ledgerOf(journey);
  const amount = fromCents(Math.round(toCents(owed) * share));
  return { description: `${journey.story.projectClient} ${payTo.reference}`, amount };
}

async function importPayment(journey: Journey, { description, amount }: Payment): Promise<void> {
  const finance = await journey.as('financeOfficer');
  const statement = new Blob([`Date,Description,Amount\n${journey.today},${description},${amount}\n`]);
  await finance.call('POST /statements/imports', { query: { name: 'invented-statement.csv' }, body: statement });
}

async function match(journey: Journey, { description, amount }: Payment): Promise<void> {
  await importPayment(journey, { description, amount });
  const finance = await journey.as('financeOfficer');
  const lines = await finance.call('GET /statements/lines', { query: { state: 'unmatched' } });
  const line = lines.find((each) => each.description === description)?.id ?? '';
  await finance.call('POST /statements/lines/{line}/match', {
    params: { line },
    body: { shares: [{ projectId: journey.id, amount }] },
  });
}

/** Some documents last only three months, and no payment is signed while one is out of date. */
async function renewDocuments(journey: Journey): Promise<void> {
  const { applicant, id: projectId, params } = journey;
  const slots = await applicant.call('POST /getdocumentdata', { body: { projectId } });
  const officer = await journey.as('complianceOfficer');
  for (const { slot, label } of slots.filter(({ state }) => state === 'expired')) {
    const { id: fileId } = await journey.uploadSample(applicant, `${label}, renewed`);
    await applicant.call('POST /uploaddocumentdata', { body: { projectId, slot, fileId } });
    await officer.call('POST /projects/{id}/documents/review', {
      params,
      body: { findings: [{ slot, decision: 'accepted' }] },
    });
  }
}

async function repay(journey: Journey, afterDays: number, share: number): Promise<void> {
  await match(journey, await paymentAfter(journey, afterDays, share));
  if (share > 1) {
    await renewDocuments(journey);
    await paySurplus(journey);
  }
  if (share >= 1) await settle(journey);
}

async function advise(journey: Journey, afterDays: number): Promise<void> {
  const payment = await paymentAfter(journey, afterDays, 1.1);
  await recordReceipt(journey, payment.amount);
  await journey.fund.settled(journey.id);
  journey.fund.stack.clock.advance({ days: 5 });
  await importPayment(journey, payment);
}

async function reword(journey: Journey, afterDays: number): Promise<void> {
  const payment = await paymentAfter(journey, afterDays, 0.5);
  await match(journey, payment);
  await importPayment(journey, { ...payment, description: `ACB CREDIT ${payment.description}` });
}

async function end(journey: Journey, ending: Ending): Promise<void> {
  if (ending.kind === 'repaid') return repay(journey, ending.afterDays, ending.share);
  if (ending.kind === 'unmatched') return importPayment(journey, await paymentAfter(journey, ending.afterDays, 1));
  if (ending.kind === 'advised') return advise(journey, ending.afterDays);
  if (ending.kind === 'reworded') return reword(journey, ending.afterDays);
  journey.fund.stack.clock.advance({ hours: 1 });
  if (ending.kind === 'withdrawn') await journey.act(journey.applicant, 'withdraw');
  else
    await journey.act(await journey.as('fundManager'), 'decline', {
      category: ending.category,
      reason: `${ending.reason} ${INVENTED}`,
    });
}

/** Has the seeder take one project through its plan, on a clock of its own. */
export function liveOut(
  fund: DemoFund,
  plan: Plan,
  number: number,
  signIn: () => Promise<SignedIn>,
  business: Partial<Story> = {},
): Promise<Journey> {
  const { clock } = fund.stack;
  const { stage, product, beside, isFlagged, daysAgo, termDays, thousands, waived, hasSpecialPrice, ending } = plan;
  const live = async (): Promise<Journey> => {
    const timetable = product
      ? new ProductTimetable(clock, product, stage, daysAgo)
      : new Timetable(clock, number, taskOf(stage).stage, daysAgo);
    const journey = await Journey.begin(fund, await signIn(), number, {
      ...business,
      product,
      ...(product === 'sideBySide' && { applicationType: 'contract' }),
      ...(thousands && amountsOf(thousands)),
      ...(isFlagged && THIN_MARGIN),
      ...(termDays && { termDays: String(termDays) }),
    });
    journey.isHurried = !ending;
    journey.beforeLeaving = (left) => timetable.leave(left);
    if (waived) await waive(journey, waived);
    if (hasSpecialPrice) await priceSpecially(journey);
    if (plan.facilityLimit) await grantFacility(journey, plan.facilityLimit);
    if (stage === 'verifySigning') await signInInk(journey);
    await journey.to(stage);
    if (beside) await journey.to(beside);
    if (ending) await end(journey, ending);
    else if (READY_AT.includes(stage)) await journey.prepare(stage);
    if (stage === 'verifyDeal') await journey.prepare('verifyClient');
    await fund.settled(journey.id);
    journey.beforeLeaving = () => undefined;
    return journey;
  };
  return fund.seeder.seed(() => clock.separately(live));
}
