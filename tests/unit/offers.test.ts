import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { creditActFor } from '#shared/application/quote/credit-act.ts';
import { quote } from '#shared/application/quote/quote.ts';
import { agreementsThatApply } from '#shared/contracting/agreements/drafting.ts';
import { fillTemplate, templateProblems } from '#shared/contracting/agreements/template.ts';
import { placeholdersOf, standardWording, templateNames } from '#shared/contracting/agreements/templates.ts';
import { newProject } from '#shared/engine/evolve.ts';
import { fromCents, sumCents, toCents } from '#shared/lib/values/money.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { withWrites } from '#shared/project/model.ts';

const seeded = { seed: 5, numRuns: 200 };

describe('prices', () => {
  const loan = { orderValueIncl: '1150000.00', projectCosts: '800000.00', capital: '500000.00', termDays: 60 };

  test.each([
    ['2026-05-28', '15.25'],
    ['2026-05-29', '15.50'],
    ['2026-09-25', '15.75'],
  ])('on %s the rate is %s', (day, rate) => {
    expect(quote(loan, defaultSettings, day).annualRatePercent).toBe(rate);
  });

  test('the National Credit Act caps the initiation fee, and never raises it', () => {
    const fee = (capital: string) =>
      quote({ ...loan, capital, isUnderCreditAct: true }, defaultSettings, '2027-01-04').initiationFeeIncl;
    expect([fee('500000.00'), fee('50000.00')]).toEqual(['2990.00', '1150.00']);
  });

  test('the parts add up to the cent', () => {
    const adds = (cents: number, termDays: number) => {
      const figures = quote({ ...loan, capital: fromCents(cents), termDays }, defaultSettings, '2027-01-04');
      const { interest, initiationFeeIncl, administrationFeeIncl, legalFeeIncl, fundingCost } = figures;
      expect(sumCents([interest, initiationFeeIncl, administrationFeeIncl, legalFeeIncl])).toBe(toCents(fundingCost));
      expect(toCents(figures.fundingRepayment)).toBe(cents + toCents(fundingCost));
      expect(sumCents([loan.projectCosts, fundingCost, figures.profitAfterFunding])).toBe(toCents(loan.orderValueIncl));
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 2e9 }), fc.integer({ min: 1, max: 3650 }), adds), seeded);
  });

  test.each([
    ['soleProprietor', '9000000.00', '9000000.00', '900000.00', true],
    ['company', '999999.99', '999999.99', '249999.99', true],
    ['company', '1000000.00', '', '1000.00', false],
    ['company', '0.00', '1000000.00', '1000.00', false],
    ['company', '0.00', '', '250000.00', false],
  ])('a %s with turnover %s and assets %s, borrowing %s: the Act applies is %s', (...row) => {
    const [entityType, annualTurnover, totalAssets, capital, applies] = row;
    expect(
      creditActFor({ entityType, annualTurnover, totalAssets }, toCents(capital), defaultSettings.creditAct).applies,
    ).toBe(applies);
  });
});

test('the thresholds of the Act are settings', () => {
  const business = { entityType: 'company', annualTurnover: '1500000.00', totalAssets: '' };
  expect(creditActFor(business, 100, { largeBusiness: '2000000.00', largeLoan: '250000.00' }).applies).toBe(true);
});

describe('templates', () => {
  test.each(templateNames)('the standard wording of %s uses only its own placeholders', (name) => {
    expect(templateProblems(standardWording[name], Object.keys(placeholdersOf(name)))).toEqual([]);
  });

  test.each([
    ['Fine.\nPay {{amont}}.', 'Line 2: {{amont}} is not a placeholder'],
    ['{{constructor}}', '{{constructor}} is not a placeholder'],
    ['{{}}', '{{}} is not a placeholder'],
    ['Pay {{amount}.', 'two braces on each side'],
    ['Pay {amount}.', 'two braces on each side'],
    ['# Only a heading', 'at least one clause'],
  ])('%j is refused', (wording, problem) => {
    expect(templateProblems(wording, ['amount']).join()).toContain(problem);
  });

  test('headings and clauses are numbered', () => {
    expect(fillTemplate('# One\r\na\n\nb {{ x }}\n## Two\nc {{y}}', { x: 'X', y: '' })).toEqual([
      { type: 'heading', text: '1. One' },
      { type: 'clause', number: '1.1', text: 'a' },
      { type: 'clause', number: '1.2', text: 'b X' },
      { type: 'heading', text: '2. Two' },
      { type: 'clause', number: '2.1', text: 'c (not given)' },
    ]);
  });

  test('a value stays text, whatever it looks like', () => {
    const pieces = fc.constantFrom('{{other}}', '{{name}}', '\n# ', '$&', "$'", '<b>', '}}', 'a');
    const staysText = (parts: string[]) => {
      const name = parts.join('');
      const blocks = fillTemplate('{{name}}', { name, other: 'LEAK' });
      expect(blocks).toEqual([{ type: 'clause', number: '1.1', text: name }]);
    };
    fc.assert(fc.property(fc.array(pieces, { minLength: 1 }), staysText), seeded);
  });
});

test.each([
  [{ entityType: 'company', jointVenture: 'Yes' }, {}, []],
  [{ entityType: 'company' }, {}, ['jointVenture']],
  [{ entityType: 'soleProprietor' }, {}, ['cessionOfShares', 'suretyship', 'jointVenture']],
  [{ jointVenture: 'Yes' }, { training: 'No', developmentAgreement: 'No' }, ['development', 'skillsDevelopment']],
])('an application of %j with eligibility %j is not asked for %j', (application, eligibility, leftOut) => {
  const blank = newProject({ id: 1, projectNumber: 'SPF-2027-0001', userId: 1 }, '2027-01-04T08:00:00.000Z');
  const asked = agreementsThatApply(
    withWrites(blank, {
      application: { ...blank.records.application, ...application },
      eligibility: { ...blank.records.eligibility, ...eligibility },
    }),
  );
  expect(asked).toHaveLength(8 - leftOut.length);
  for (const name of leftOut) expect(asked).not.toContain(name);
});
