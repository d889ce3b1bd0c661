import { describe, expect, test } from 'vitest';
import { agreementPdf } from '#shared/contracting/agreements/document.ts';
import { coverByHand } from '#shared/contracting/pack/cover.ts';
import { theWorkflow } from '#shared/lib/roles.ts';
import { withWrites } from '#shared/project/model.ts';
import { Office } from '#tests/unit/credit/office.ts';
import { compliance, PackDesk } from './pack-desk.ts';

const product = { agreements: ['masterLoan', 'cessionOfClaims', 'suretyship'] };
const wordsOf = (desk, name) => desk.records[name].text.blocks.map(({ text }) => text).join(' ');

/** The records of a credit paper that its approvers have passed. */
function approved(paper) {
  const { creditPaper, approvals, ballot, resolution } = new Office({ thousands: 100 })
    .toApproval(paper)
    .approve().records;
  return { creditPaper, approvals, ballot, resolution };
}

function firstOrder(paper = {}) {
  const records = approved({
    recommendedAmount: '100000.00',
    facilityLimit: '200000.00',
    facilityUntil: '2027-12-31',
    ...paper,
  });
  return new PackDesk({ product, records });
}

const paid = (desk) => desk.signInInk('suretyship').signPack().act(compliance, 'advance').pay().project;
const laterOrder = (otherProjects, records = {}) => new PackDesk({ product, records, lookups: { otherProjects } });

test('the offer has the price that was approved, with no further ruling', () => {
  const desk = new PackDesk({ records: approved({ specialLegalFee: '200.00', specialPriceReason: 'A simple deal.' }) });
  expect([desk.open, desk.records.offers.sent[0].figures.legalFeeIncl]).toEqual([['signPack'], '230.00']);
});

describe('a facility', () => {
  const earlier = paid(firstOrder());

  test('is written into the master agreement and the suretyship that set it up', () => {
    const desk = firstOrder();
    expect(wordsOf(desk, 'masterLoan')).toMatch(/later orders, up to R\s?200\s000/);
    expect(wordsOf(desk, 'suretyship')).toMatch(/never pay more than R\s?200\s000.*each loan that a schedule adds/);
  });

  test('lets a later order sign a schedule, and no suretyship', () => {
    const desk = laterOrder([earlier]);
    expect(desk.records.agreementList.names).toEqual(['masterLoan', 'cessionOfClaims']);
    expect(agreementPdf(desk.project, 'masterLoan').title).toBe('Schedule to the master loan agreement');
    expect(wordsOf(desk, 'masterLoan')).toContain(earlier.head.projectNumber);
    expect(desk.signPack().pay().stage).toBe('PAID');
  });

  test('covers a pack that a person prepares, once, and not a pack that has gone out', () => {
    const desk = new PackDesk({ product: { ...product, tasks: { makePack: { isByHand: true } } } });
    expect(coverByHand(desk.project, [])).toBeUndefined();
    desk.apply(theWorkflow, (project) => coverByHand(project, [earlier]));
    expect([desk.open, desk.records.agreementList.names]).toEqual([['makePack'], ['masterLoan', 'cessionOfClaims']]);
    expect(coverByHand(desk.project, [earlier])).toBeUndefined();
    expect(coverByHand(laterOrder([]).project, [earlier])).toBeUndefined();
  });

  test('does not bind a new surety', () => {
    const business = { registrationNumber: '2015/000000/07' };
    const ofCompany = withWrites(earlier, { application: { ...earlier.records.application, ...business } });
    const desk = laterOrder([ofCompany], { application: { ...business, directorIdNumber: '7501015009085' } });
    expect(desk.records.facility.under.covers).toEqual(['masterLoan']);
    expect(desk.records.agreementList.names).toContain('suretyship');
  });

  test.each([
    ['one cent over its limit', () => laterOrder([paid(firstOrder({ facilityLimit: '199999.99' }))])],
    ['used up by another offer', () => laterOrder([laterOrder([earlier]).project, earlier])],
    ['ending before the offer does', () => laterOrder([paid(firstOrder({ facilityUntil: '2027-02-05' }))])],
    ['never paid under', () => laterOrder([firstOrder().signInInk('suretyship').signPack().project])],
    ['of another business', () => laterOrder([earlier], { application: { registrationNumber: '2016/000000/07' } })],
    ['replaced', () => laterOrder([earlier], approved({ facilityLimit: '400000.00', facilityUntil: '2028-06-30' }))],
  ])('covers nothing when it is %s', (_why, order) => {
    const { facility, agreementList } = order().records;
    expect([facility.under, agreementList.names]).toEqual([null, product.agreements]);
  });
});
