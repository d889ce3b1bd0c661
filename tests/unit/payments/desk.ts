import { contextFor } from '#functions/platform/context.ts';
import { supplierNamed } from '#infra/seed/steps/payments.ts';
import { accountTarget } from '#shared/assessment/checks/subjects.ts';
import { decide } from '#shared/engine/decide.ts';
import { evolve, newProject } from '#shared/engine/evolve.ts';
import { openDrawdown, paymentsOf, payoutsOf } from '#shared/money/drawdowns/state.ts';
import { confirmPayment, refusePayment } from '#shared/money/payments/outcome.ts';
import { releaseInBankFile } from '#shared/money/payments/release.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { withWrites } from '#shared/project/model.ts';
import { headAt } from '#tests/support/at-stage.ts';

export const people = {
  applicant: { id: 1, name: 'Applicant', roles: ['applicant'] },
  manager: { id: 2, name: 'Manager', roles: ['projectManager'] },
  finance: { id: 3, name: 'Finance', roles: ['financeOfficer'] },
  fundManager: { id: 4, name: 'Fund manager', roles: ['fundManager'] },
  chief: { id: 5, name: 'Chief', roles: ['chiefExecutive'] },
  allRounder: { id: 6, name: 'All-rounder', roles: ['financeOfficer', 'fundManager', 'chiefExecutive'] },
};

export const ownAccount = {
  bankName: 'FNB',
  branchCode: '250655',
  accountHolder: 'Example Roofing',
  accountNumber: '62000000001',
  accountType: 'current',
};

const signersInTurn = {
  AWAITINGREQUESTFORPAYMENTAPPROVAL: people.fundManager,
  AWAITINGDRAWDOWNCREATION: people.manager,
  AWAITINGPAYMENTINSTRUCTION: people.finance,
  REVIEWANDAPPROVEINSTRUCTION: people.fundManager,
  INSTRUCTIONFINALAPPROVAL: people.chief,
};

/** A project with a signed offer of R100 000, changed by the real rules with no storage behind them. */
export class Desk {
  now = '2027-02-01T08:00:00.000Z';
  project;
  /** What each change would have stored. */
  commits = [];

  constructor(id = 1) {
    const blank = newProject({ id, projectNumber: `SPF-2027-000${id}`, userId: people.applicant.id }, this.now);
    const terms = { capital: '100000.00', annualRatePercent: '15.75', termDays: 60, fees: '0.00', signedAt: this.now };
    this.project = withWrites(
      { ...blank, head: headAt({ ...blank.head, seq: 1, managerId: people.manager.id }, 'AWAITINGREQUESTFORPAYMENT') },
      {
        loan: { terms },
        assignment: { manager: people.manager },
        application: { ...blank.records.application, businessName: 'Example Roofing', ...ownAccount },
      },
    );
    this.check(ownAccount);
  }

  get stage() {
    return this.project.head.stage;
  }

  get payments() {
    return paymentsOf(payoutsOf(this.project));
  }

  context(person = people.finance) {
    return contextFor(person, this.now, defaultSettings);
  }

  /** Commits what `decision` gives for this person. */
  apply(person, decision) {
    const context = this.context(person);
    const change = decision(this.project, context);
    if (!change) return this;
    this.commits.push(evolve(this.project, context, change, 'test'));
    this.project = this.commits.at(-1).project;
    return this;
  }

  act(person, action, input = {}) {
    const signed = { signature: person.name, reason: 'A reason.', ...input };
    return this.apply(person, (project, context) => decide(project, context, { action, input: signed }));
  }

  /** Each payee is an amount, or the fields that differ from an invented supplier's. */
  request(...given) {
    if (this.stage === 'PAID') this.act(people.applicant, 'advance');
    const payees = given.map((payee, index) => ({
      ...supplierNamed(`Supplier ${index + 1}`, '100.00'),
      ...{ quote: 'files/1/1-a.pdf', bankLetter: 'files/1/2-b.pdf' },
      ...(typeof payee === 'string' ? { capitalAmount: payee } : payee),
    }));
    return this.act(people.applicant, 'advance', { payees });
  }

  check(account, result = 'Clear') {
    const findings = [...this.project.records.checks.findings, { ...accountTarget(account), result }];
    this.project = withWrites(this.project, { checks: { findings, runs: [] } });
    return this;
  }

  verifyPayees() {
    for (const { account } of openDrawdown(this.project)?.payments ?? []) this.check(account);
    return this;
  }

  approveTo(stage = 'PENDINGPAYMENT') {
    while (this.stage !== stage) this.act(signersInTurn[this.stage], 'advance');
    return this;
  }

  bankFile(id, paymentIds = this.payments.map((payment) => payment.id)) {
    return this.apply(people.finance, (project, context) => releaseInBankFile(project, context, paymentIds, id));
  }

  confirm(id, paidOn = this.context().today) {
    return this.apply(people.finance, (project, context) =>
      confirmPayment(project, context, id, { paidOn, proof: null }),
    );
  }

  refuse(id) {
    return this.apply(people.finance, (project, context) => refusePayment(project, context, id, 'Account closed'));
  }

  /** A whole drawdown, paid. */
  draw(...payees) {
    this.request(...payees)
      .verifyPayees()
      .approveTo()
      .bankFile(1);
    for (const { id } of openDrawdown(this.project).payments) this.confirm(id);
    return this.act(people.finance, 'advance');
  }

  /** Replaces the receipts with these, each from a bank line. */
  receive(...amounts) {
    const { today, now } = this.context();
    const receipts = amounts.map((amount, index) => ({
      id: `R${index}`,
      date: today,
      amount,
      reference: '',
      at: now,
      by: people.finance,
      bank: { lineId: `line-${index}`, shareId: `share-${index}`, importId: 1 },
      separateFrom: [],
      overrides: [],
    }));
    this.project = withWrites(this.project, { ledger: { ...this.project.records.ledger, receipts } });
    return this;
  }
}
