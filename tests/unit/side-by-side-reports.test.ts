import { describe, expect, test } from 'vitest';
import { workBehind } from '#shared/office/audit/work-behind.ts';
import { dashboardOf } from '#shared/office/reports/dashboards.ts';
import { noHistoryFacts, withEvent } from '#shared/office/reports/history-facts.ts';
import { pipelineTotal } from '#shared/office/reports/pipeline.ts';
import { talliesOf } from '#shared/office/reports/project-tallies.ts';
import { passesFilter } from '#shared/office/work/filter.ts';
import { openTaskViews } from '#shared/office/work/open-tasks.ts';
import { Office, people } from './credit/office.ts';

/** An office whose application was submitted on Monday at 10:00. */
const submitted = () => new Office().submit();

function at(office, local) {
  office.now = new Date(`2027-02-${local}:00+02:00`).toISOString();
  return office;
}

const historyOf = ({ events, records, settings }) =>
  events.reduce((history, event) => withEvent(history, event, records.product.pinned, settings), noHistoryFacts);
const talliesIn = (office) => talliesOf(office.project, historyOf(office));
const rowsOf = (name, office) =>
  dashboardOf(name, talliesIn(office), office.context()).rows.map(({ values }) => values);

describe('reports', () => {
  test('count each of two tasks from its own opening, whichever ends first', () => {
    const office = submitted();
    at(office, '01T12:42').verifyClient();
    at(office, '02T10:00').verifyDeal();
    expect(rowsOf('stages', office)).toEqual([
      { label: 'Verify the deal (Express)', average: 1, target: 0.4, visits: 1, late: 1 },
      { label: 'Verify the client (Express)', average: 0.3, target: 0.4, visits: 1, late: 0 },
    ]);
  });

  test('list an exception that was raised and allowed beside the earliest task', () => {
    const office = submitted().accept(people.compliance, 'company').check().act(people.compliance, 'raise');
    office.act(people.fundManager, 'advance');
    expect(office.open).toEqual(['verifyDeal']);
    expect(historyOf(office).waivers).toMatchObject([
      { stage: 'COMPOFFICER', raised: { actorId: people.compliance.id }, allowed: { actorId: people.fundManager.id } },
    ]);
  });

  test('count an approval by mandate, and the working time to the offer and to the payment', () => {
    const office = at(new Office().toApproval(), '02T10:00').approve();
    expect(historyOf(office).approvedOn).toBe('2027-02-02');
    at(office, '02T14:30').commit(people.manager, { action: 'advance', to: 'AWAITINGPROPOSALACCEPTANCE' });
    expect(rowsOf('turnaround', office)).toMatchObject([
      { label: 'Express', toOffer: 1.5, offerTarget: 0.9, toPayment: null },
    ]);
    // The weekend is not counted.
    at(office, '08T10:00').commit(people.manager, { action: 'advance', to: 'AWIATINGPOP' });
    expect(rowsOf('turnaround', office)).toMatchObject([{ toOffer: 1.5, toPayment: 5, offers: 1, payments: 1 }]);
  });
});

describe('the board', () => {
  test.each([
    [{}, 1],
    [{ product: 'express', managerId: people.manager.id, owner: 'complianceOfficer' }, 1],
    [{ owner: 'projectManager' }, 1],
    [{ product: 'standard' }, 0],
    [{ managerId: 99 }, 0],
    [{ owner: 'riskOfficer' }, 0],
  ])('agrees in its totals and its cards under %j', (filter, projects) => {
    const office = submitted();
    expect(pipelineTotal(talliesIn(office), 'screening', filter).projects).toBe(projects);
    expect(passesFilter(office.project.head, filter, office.now)).toBe(projects === 1);
  });

  test('calls a task overdue from the hour of its deadline', () => {
    const office = submitted();
    const seen = (local) => openTaskViews(at(office, local).project.head, office.context())[0];
    expect(seen('01T13:59')).toMatchObject({
      holder: 'Manager',
      hoursOpen: 3,
      deadline: { time: '14:00', isOverdue: false },
    });
    expect(passesFilter(office.project.head, { due: 'overdue' }, office.now)).toBe(false);
    expect(seen('01T14:01').deadline).toMatchObject({ daysLate: 0, isOverdue: true });
    expect(passesFilter(office.project.head, { due: 'overdue' }, office.now)).toBe(true);
  });
});

test("a decision's evidence is its own task's work, though another task ended meanwhile", () => {
  const office = submitted().accept(people.manager, 'contract').verifyClient();
  office.act(people.manager, 'advance', { confirmedBy: 'A buyer', way: 'email' });
  const { events } = office;
  const work = workBehind(events);
  const actorsBehind = ({ id }) =>
    work[events.findLastIndex(({ actorId }) => actorId === id)].map(({ actorId }) => actorId).filter(Boolean);
  expect(actorsBehind(people.manager)).toEqual([2, 2]);
  expect(actorsBehind(people.compliance)).toEqual([3, 3, 3]);
});
