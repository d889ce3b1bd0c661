import { contextFor } from '#functions/platform/context.ts';
import { eligibleAnswers } from '#infra/seed/steps/application.ts';
import { amountsOf, storyOf } from '#infra/seed/story.ts';
import { requiredSlots } from '#shared/application/documents/checklist.ts';
import { reviewDocuments } from '#shared/application/documents/review.ts';
import { slotRecordOf, withSlot } from '#shared/application/documents/state.ts';
import { checkNames } from '#shared/assessment/checks/names.ts';
import { targetOf } from '#shared/assessment/checks/subjects.ts';
import { doAutomatically } from '#shared/engine/automatic.ts';
import { decide } from '#shared/engine/decide.ts';
import { evolve, newProject } from '#shared/engine/evolve.ts';
import { theWorkflow } from '#shared/lib/roles.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { expressProduct } from '#shared/products/shipped-products.ts';
import { isAutomaticTask } from '#shared/project/progress.ts';
import { headAt } from '#tests/support/at-stage.ts';

const person = (id, name, ...roles) => ({ id, name, roles });

export const people = {
  applicant: person(1, 'Applicant', 'applicant'),
  manager: person(2, 'Manager', 'projectManager'),
  compliance: person(3, 'Compliance', 'complianceOfficer'),
  risk: person(4, 'Risk', 'riskOfficer'),
  fundManager: person(5, 'Fund manager', 'fundManager'),
  otherFundManager: person(6, 'Other fund manager', 'fundManager'),
  member: person(7, 'Member', 'committeeMember'),
  secondMember: person(8, 'Second member', 'committeeMember'),
  thirdMember: person(9, 'Third member', 'committeeMember'),
  chief: person(10, 'Chief', 'chiefExecutive'),
  allRounder: person(11, 'All-rounder', 'riskOfficer', 'fundManager', 'committeeMember'),
};

/** A project from its submission until credit is approved, changed by the real rules with no storage behind them. */
export class Office {
  now = '2027-02-01T08:00:00.000Z';
  settings = defaultSettings;
  lookups = { managers: [{ ...people.manager, openProjects: 0 }] };
  project;
  events = [];
  #files = 0;

  constructor({ product = expressProduct, thousands = 250, id = 1, ...answers } = {}) {
    const blank = newProject({ id, projectNumber: `SPF-2027-000${id}`, userId: people.applicant.id }, this.now);
    const story = { ...storyOf(1, '2027-02-01'), ...amountsOf(thousands), annualTurnover: '9000000.00', ...answers };
    const records = {
      ...blank.records,
      product: { pinned: product },
      application: { ...blank.records.application, ...story },
      eligibility: { ...blank.records.eligibility, ...eligibleAnswers },
    };
    this.project = { ...blank, records, head: headAt({ ...blank.head, seq: 1 }, 'DECLARATION') };
    for (const slot of [...this.required('contract'), ...this.required('company')]) this.upload(slot);
  }

  get records() {
    return this.project.records;
  }

  get open() {
    return this.project.head.openTasks.map(({ task }) => task);
  }

  context(actor = theWorkflow) {
    return contextFor(actor, this.now, this.settings);
  }

  required(group) {
    return requiredSlots(this.project, this.context(), group);
  }

  commit(actor, change) {
    const { project, event } = evolve(this.project, this.context(actor), change, 'test');
    this.project = project;
    this.events.push(event);
    return this;
  }

  /** Commits the change, and then lets the rules do their tasks, short of making the offer. */
  apply(actor, change) {
    this.commit(actor, change);
    const open = this.project.head.openTasks.find((each) => isAutomaticTask(each) && each.stage !== 'AWAITINGPROPOSAL');
    return open ? this.apply(theWorkflow, doAutomatically(this.project, this.context(), open, this.lookups)) : this;
  }

  act(actor, action, input = {}, task = undefined) {
    const command = { action, task, input: { reason: 'A reason.', ...input } };
    return this.apply(actor, decide(this.project, this.context(actor), command));
  }

  write(writes) {
    return this.apply(theWorkflow, { action: 'migrate', writes });
  }

  submit() {
    return this.apply(people.applicant, { action: 'advance', task: 'DECLARATION', outcome: 'done' });
  }

  upload(slot, expiresOn = null) {
    const files = [{ id: 100 * this.project.head.id + ++this.#files, name: 'a.pdf' }];
    const version = { files, issuedOn: null, expiresOn, addedAt: this.now, addedBy: 1, review: null };
    const { versions } = slotRecordOf(this.records.documents, slot);
    const documents = withSlot(this.records.documents, slot, { versions: [...versions, version], request: null });
    return this.write({ documents });
  }

  accept(actor, group) {
    const findings = this.required(group).map((slot) => ({ slot, decision: 'accepted' }));
    return this.apply(actor, reviewDocuments(this.project, this.context(actor), findings));
  }

  check(result = 'Clear', names = checkNames) {
    const found = names.map((check) => ({ ...targetOf(this.records.application, check), result, at: this.now }));
    const checks = { findings: [...this.records.checks.findings, ...found], runs: [] };
    return this.apply(people.compliance, { action: 'recordChecks', writes: { checks } });
  }

  verifyDeal(confirmation = {}) {
    const answers = { confirmedBy: 'A buyer', way: 'email', ...confirmation };
    return this.accept(people.manager, 'contract').act(people.manager, 'advance', answers);
  }

  verifyClient() {
    return this.accept(people.compliance, 'company').check().act(people.compliance, 'advance');
  }

  toPaper() {
    return this.submit().verifyDeal().verifyClient();
  }

  toApproval(paper = {}, author = people.risk) {
    return this.toPaper().act(author, 'advance', paper);
  }

  vote(actor, vote) {
    return this.act(actor, 'vote', { vote });
  }

  approve() {
    return this.act(people.fundManager, 'advance').act(people.member, 'advance');
  }
}
