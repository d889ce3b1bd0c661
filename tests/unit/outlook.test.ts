import { describe, expect, test } from 'vitest';
import { outlookOf, stepsOf } from '#shared/engine/views/outlook.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { expressProduct, sideBySideProduct, standardProduct } from '#shared/products/shipped-products.ts';
import { withWrites } from '#shared/project/model.ts';
import { headAt, projectWith } from '#tests/support/at-stage.ts';

/** A day of February 2027, which starts on a Monday, at an hour in Johannesburg. */
const at = (day, hour = 17) => new Date(Date.UTC(2027, 1, day, hour - 2)).toISOString();
const clock = (now = at(1, 8), deadlines = {}) => ({ now, settings: { ...defaultSettings, deadlines } });
const expected = (project, when = clock()) => {
  const { milestone, expectedOn } = outlookOf(project, when);
  return `${milestone} ${expectedOn}`;
};

describe('the date to expect', () => {
  test.each([
    ['on time', { CICRECOMENDATION: at(2) }, {}, 'decision 2027-02-04'],
    ['overdue, from now', { CICRECOMENDATION: at(-20) }, {}, 'decision 2027-02-03'],
    ["on the fund's own targets", { CICRECOMENDATION: at(2) }, { AWAITINGPROPOSAL: 4 }, 'decision 2027-02-08'],
    ['with the clock stopped', { AWAITINGCONTRACT: null }, {}, 'agreements 2027-02-04'],
    ["on the applicant's turn", { SIGNCONTRACTS: at(10) }, {}, 'null null'],
  ])('on Standard, %s', (_title, open, deadlines, outlook) => {
    expect(expected(projectWith(standardProduct, open), clock(at(1, 10), deadlines))).toBe(outlook);
  });

  test('is not given once the project has ended', () => {
    const project = projectWith(standardProduct, { SCREENING: at(2) });
    expect(expected({ ...project, head: headAt(project.head, 'DECLINED') })).toBe('null null');
  });

  test('leaves out what the short track passes over', () => {
    const project = projectWith(standardProduct, { AWAITINGTEC: at(3) });
    const shortTrack = { ...project.records.shortTrack, skips: ['TECMEETING', 'TECDIRECTORRECOMENDATION'] };
    expect([expected(project), expected(withWrites(project, { shortTrack }))]).toEqual([
      'decision 2027-03-04',
      'decision 2027-02-25',
    ]);
  });

  test('on Express counts hours, and tasks that run side by side once', () => {
    const verifying = (due) => projectWith(expressProduct, { verifyDeal: due, verifyClient: due });
    expect(expected(verifying(at(1, 12)))).toBe('decision 2027-02-01');
    expect(expected(verifying(at(8, 9)), clock(at(5, 14)))).toBe('decision 2027-02-08');
    expect(expected(projectWith(expressProduct, { instruct: at(1, 10) }))).toBe('payment 2027-02-02');
  });

  test('on Express counts the committee once it is needed', () => {
    expect(expected(projectWith(expressProduct, { AWAITINGCIC: at(2) }))).toBe('decision 2027-02-03');
  });

  test('on Side by side follows the slowest branch', () => {
    const open = { APPOFFICER: at(2), AWAITINGFICA: at(2), AWAITINGVETTING: at(3), AWAITINGFINANCIALANALYSIS: at(3) };
    expect(expected(projectWith(sideBySideProduct, { ...open, AWAITINGTEC: at(3) }))).toBe('decision 2027-02-16');
    expect(expected(projectWith(sideBySideProduct, { ...open, AWAITINGTEC: at(5) }))).toBe('decision 2027-02-18');
  });

  test('is flagged if it falls after the job starts', () => {
    const project = projectWith(standardProduct, { CICRECOMENDATION: at(2) });
    const flagOf = (projectStart) =>
      outlookOf(withWrites(project, { application: { ...project.records.application, projectStart } }), clock())
        .missesJobStart;
    expect(['2027-02-03', '2027-02-04', ''].map(flagOf)).toEqual(['2027-02-03', null, null]);
  });
});

describe('the steps', () => {
  const steps = (product, open) => stepsOf(projectWith(product, open)).map(({ label, state }) => `${label}: ${state}`);

  test('of Express have no visit, and one signing', () => {
    expect(steps(expressProduct, { signPack: null })).toEqual([
      'Your application: done',
      'Checking your documents: done',
      'Reviewing the project: done',
      'Making a decision: done',
      'Your offer and agreements: now',
      'Paying your suppliers: later',
    ]);
  });

  test('of Side by side show each that is under way', () => {
    const open = { APPOFFICER: at(2), AWAITINGVETTING: at(3), AWAITINGTEC: at(3) };
    expect(steps(sideBySideProduct, open).filter((step) => step.endsWith('now'))).toEqual([
      'Checking your documents: now',
      'Visiting your site and suppliers: now',
      'Reviewing the project: now',
    ]);
  });

  test('of Standard are all nine', () => {
    expect(steps(standardProduct, { SCREENING: at(2) })).toHaveLength(9);
  });
});
