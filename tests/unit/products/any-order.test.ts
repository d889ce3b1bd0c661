import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAccountVerified } from '#shared/assessment/checks/findings.ts';
import { actionsFor } from '#shared/engine/decide.ts';
import { toCents } from '#shared/lib/values/money.ts';
import { paymentsOf } from '#shared/money/drawdowns/state.ts';
import { productFaults } from '#shared/office/products/faults.ts';
import { choicesOn } from '#shared/products/choices.ts';
import { shippedProducts } from '#shared/products/shipped-products.ts';
import { hasEnded, isUnderWay, stagesOf, taskOfEvent } from '#shared/project/progress.ts';
import { taskOf } from '#shared/project/task-table.ts';
import { people } from '../credit/office.ts';
import { everyone, WholeFund } from './whole-fund.ts';

const role = fc.constantFrom('fundManager', 'committeeMember', 'chiefExecutive');
const approvers = fc.array(role, { minLength: 2, maxLength: 3 });

function productLike(shipped) {
  const choices = choicesOn(shipped.plan)
    .filter(({ canBeByHand, canBeLeftOut }) => canBeByHand || canBeLeftOut)
    .map(({ task, canBeByHand }) => [task, fc.record({ [canBeByHand ? 'isByHand' : 'isLeftOut']: fc.boolean() })]);
  const mandates = fc.tuple(approvers, approvers).map(([low, high]) => [
    { upTo: '200000.00', roles: low },
    { upTo: '400000.00', roles: high },
  ]);
  return fc
    .record({
      tasks: fc.record(Object.fromEntries(choices)),
      mandates: shipped.plan === 'express' ? mandates : fc.constant([]),
      agreements: fc.constantFrom(shipped.agreements, [
        'masterLoan',
        'cessionOfClaims',
        'creditAgreement',
        'suretyship',
      ]),
    })
    .map((chosen) => ({ ...shipped, ...chosen, isOn: true }));
}

const [standard, express, sideBySide] = shippedProducts.map(productLike);
const validProduct = fc
  .oneof(express, express, sideBySide, standard)
  .filter((each) => productFaults(each).length === 0);

/** A project starts on the first, and can be moved to the others. */
const fundsProducts = fc
  .tuple(validProduct, validProduct, validProduct)
  .map((all) => all.map((product, index) => (index === 0 ? product : { ...product, key: `other${index}` })));

const pick = (items, number) => items[number % items.length];

/** What one person tries on one open task. `number` settles any further choice. */
const deeds = {
  work: (fund, open, actor, number) => {
    const amount = {
      fundingAmount: `${100 + (number % 3) * 150}000.00`,
      projectValue: '900000.00',
      projectCosts: '600000.00',
    };
    return fund.work(actor, open, isUnderWay(fund.project.head) ? {} : amount);
  },
  skipTheWork: (fund, open, actor) => fund.move(actor, 'advance', open.task),
  doAnothersTask: (fund, open, _actor, number) => fund.move(pick(everyone, number), 'advance', open.task),
  sendBack: (fund, open, actor, number) => {
    const { targets } =
      actionsFor(fund.project, fund.context(actor), open).find(({ action }) => action === 'sendBack') ?? {};
    const { stage } =
      (number % 3 === 0
        ? targets?.findLast((each) => each.stage === 'DECLARATION')
        : targets && pick(targets, number)) ?? {};
    return fund.move(actor, 'sendBack', open.task, { to: stage });
  },
  raise: (fund, open, actor) => fund.move(actor, 'raise', open.task),
  voteAgainst: (fund, open, actor) => fund.move(actor, 'vote', open.task, { vote: 'against' }),
  // Only those who hold many roles recuse, so that every role keeps someone.
  recuse: (fund, open, actor) => actor.roles.length > 1 && fund.move(actor, 'vote', open.task, { vote: 'recused' }),
  changeProduct: (fund, open, _actor, number) =>
    fund.move(people.fundManager, 'changeProduct', open.task, { product: pick(fund.settings.products, number).key }),
  reject: (fund, open) => fund.move(people.applicant, 'reject', open.task),
  cancel: (fund) => fund.move(people.fundManager, 'cancelDrawdown'),
  releaseEarly: (fund, _open, _actor, number) => fund.move(pick(everyone, number), 'releaseByHand'),
  replaceQuote: (fund) => fund.upload('suppliersQ'),
};

const step = fc.record({
  deed: fc.oneof(
    { weight: 14, arbitrary: fc.constant('work') },
    { weight: 4, arbitrary: fc.constantFrom('recuse', 'skipTheWork') },
    { weight: 6, arbitrary: fc.constantFrom(...Object.keys(deeds)) },
  ),
  task: fc.nat(),
  // The first two owners of a task hold many roles.
  person: fc.oneof(fc.nat(1), fc.nat()),
  number: fc.nat(),
});

const isFinishing = ({ event }) =>
  ['advance', 'passByRule', 'changeProduct', 'recused', 'against'].includes(event.action);
const coversStage = ({ event }, ...stages) => stages.some((stage) => stagesOf(taskOfEvent(event)).includes(stage));

/** Reads the controls from who did what, in order. It uses none of the rules that enforce them. */
function brokenControls(history, payment, project) {
  const since = (commit) => history.slice(history.indexOf(commit) + 1);
  const last = (holds) => history.findLast((commit) => isFinishing(commit) && holds(commit));

  const verified = last((commit) => coversStage(commit, 'COMPOFFICER', 'COMPOFFICEREXCEPTION'));
  const verifiedAs = verified && coversStage(verified, 'COMPOFFICER') ? 'complianceOfficer' : 'fundManager';
  const { documents, checks } = verified?.after.records ?? {};
  const hasEvidence =
    documents?.slots.allDirectors.versions.at(-1).review?.decision === 'accepted' && checks.findings.length > 0;

  const paper = last(({ event }) => ['creditPaper', 'FMRECCOMENDATION'].includes(taskOfEvent(event).task));
  const amount = toCents(paper?.after.records.recommendation.recommendedAmount ?? '0');
  const isApproval = (commit) => isFinishing(commit) && taskOfEvent(commit.event).task.endsWith('Approval');
  const votes = since(paper).filter((commit) => commit.event.subject === 'for' || isApproval(commit));
  const voters = new Set(votes.map(({ actor }) => actor.id));
  const resolution = since(paper).findLast((commit) => isFinishing(commit) && coversStage(commit, 'CICRECOMENDATION'));
  const mandate = project.records.product.pinned.mandates.find(({ upTo }) => amount <= toCents(upTo));
  const isOpposed = since(paper).some(({ event }) => event.subject === 'against');
  const isMandateMet =
    !isOpposed &&
    mandate?.roles.every((each, index) =>
      votes.some(
        ({ actor, event }) =>
          taskOfEvent(event).task === ['firstApproval', 'secondApproval', 'thirdApproval'][index] &&
          actor.roles.includes(each),
      ),
    ) &&
    voters.size >= mandate.roles.length;

  const signing = since(resolution ?? votes.at(-1)).filter(
    (commit) => isFinishing(commit) && commit.actor === people.applicant,
  );
  const request = history.findLast(
    ({ before, after }) => after.records.drawdowns.all.length > before.records.drawdowns.all.length,
  );
  const signers = ['AWAITINGPAYMENTINSTRUCTION', 'REVIEWANDAPPROVEINSTRUCTION', 'INSTRUCTIONFINALAPPROVAL'].map(
    (stage) => since(request).findLast((commit) => isFinishing(commit) && coversStage(commit, stage))?.actor.id,
  );

  const recusals = history.filter(({ event }) => event.subject === 'recused');

  return Object.entries({
    'nobody acted after recusing': recusals.every((each) => since(each).every(({ actor }) => actor !== each.actor)),
    'compliance verified the client': verified?.actor.roles.includes(verifiedAs),
    'the identity was accepted and checked, or ruled on': hasEvidence || verifiedAs === 'fundManager',
    'two people approved, and neither wrote the paper': voters.size >= 2 && !voters.has(paper.actor.id),
    'the mandate or the committee approved': resolution || isMandateMet,
    'the loan is within what was approved': toCents(project.records.loan.terms.capital) <= amount,
    'the client signed after the approval': ['AWAITINGPROPOSALACCEPTANCE', 'SIGNCONTRACTS'].every((stage) =>
      signing.some((commit) => coversStage(commit, stage)),
    ),
    'three people signed the payment': new Set(signers.filter(Boolean)).size === 3,
    'the account was verified': isAccountVerified(project, payment.account),
  }).flatMap(([control, holds]) => (holds ? [] : [control]));
}

function releasesIn({ commits }) {
  const released = ({ records }) => paymentsOf(records.drawdowns.all).filter(({ release }) => release);
  return commits.flatMap(({ before, after }, index) =>
    released(after)
      .slice(released(before).length)
      .map((payment) => ({ payment, project: after, history: commits.slice(0, index) })),
  );
}

/** Everyone now does their work. The committee takes over from approvers who have recused, and what it votes down is declined. */
async function finish(fund) {
  for (let turn = 0; turn < 120; turn++) {
    const { head } = fund.project;
    if (head.stage === 'PAID' || hasEnded(head)) return;
    const [open] = head.openTasks;
    const refusals = [];
    for (const actor of fund.ownersOf(open)) {
      const refusal = await fund.work(actor, open);
      if (!refusal) break;
      refusals.push(refusal.message);
    }
    if (refusals.length < fund.ownersOf(open).length || fund.project.head.openTasks[0].entry.seq !== open.entry.seq)
      continue;
    if (open.task.endsWith('Approval') && head.recused && !fund.move(people.risk, 'referToCommittee')) continue;
    expect(refusals.join(' '), `Nobody can do ${taskOf(open.task).label}`).toMatch(/vote was lost|tie fails/);
    fund.move(people.fundManager, 'decline');
  }
  throw new Error(`The project never left ${fund.project.head.stage}.`);
}

test('no plan and no order of work pays without the four controls, or leaves a project with nobody to act', async () => {
  const seen = { releases: 0, plans: new Set(), actions: new Set() };
  const steps = fc.array(step, { minLength: 15, maxLength: 70, size: 'max' });
  const property = fc.asyncProperty(
    fundsProducts,
    fc.constantFrom(150, 300, 600),
    steps,
    async (products, thousands, tried) => {
      const [product] = products;
      const applicationType = 'purchaseOrder';
      const fund = new WholeFund({ product, thousands, applicationType });
      fund.settings = { ...fund.settings, products };
      fund.submit();
      for (const { deed, task, person, number } of tried) {
        const open = pick(fund.project.head.openTasks, task);
        await deeds[deed](fund, open, pick(fund.ownersOf(open), person), number);
      }
      await finish(fund);

      for (const { history, payment, project } of releasesIn(fund)) {
        expect(brokenControls(history, payment, project)).toEqual([]);
        seen.releases += 1;
        seen.plans.add(project.records.product.pinned.plan);
      }
      for (const { action, subject } of fund.events) seen.actions.add(action === 'vote' ? subject : action);
    },
  );
  const numRuns = process.env.LONG ? 1500 : 40;
  await fc.assert(property, { seed: Number(process.env.SEED ?? 2027), numRuns, endOnFailure: true });

  expect(seen.releases).toBeGreaterThan(numRuns / 2);
  expect([...seen.plans].sort()).toEqual(['express', 'sideBySide', 'standard']);
  expect([...seen.actions]).toEqual(
    expect.arrayContaining(['sendBack', 'raise', 'reject', 'cancelDrawdown', 'passByRule']),
  );
}, 600_000);
