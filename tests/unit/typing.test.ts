import { describe, expect, test } from 'vitest';
import { applicationForm } from '#shared/application/form/application-form.ts';
import { termDays } from '#shared/application/quote/routes.ts';
import { parseOrRefuse } from '#shared/lib/api/parse.ts';
import { shortText, text } from '#shared/lib/api/scalars.ts';
import { tidyFileName } from '#shared/lib/files/names.ts';
import { applyEdit } from '#shared/lib/forms/edit.ts';
import { fieldKinds } from '#shared/lib/forms/kinds.ts';
import { faultsOf, normalise, showValue } from '#shared/lib/forms/values.ts';
import { periodShape } from '#shared/office/audit/selection.ts';
import { sessionRoutes } from '#shared/office/people/routes.ts';
import { settingsEdit } from '#shared/office/settings/edit.ts';
import { defaultSettings, settingsSchema } from '#shared/office/settings/schema.ts';

const TODAY = '2026-12-01';
const { fields } = applicationForm;
const pasted = (value: string) => `\ufeff\u202a ${value}\u200b\u00a0\u202c`;

function submit(name: string, typed: string) {
  const draft = applyEdit(fields, {}, { [name]: typed });
  const fault = faultsOf(fields, draft, TODAY).find(({ field }) => field === name)?.message;
  return { draft: draft[name], stored: normalise(fields, draft, TODAY)[name], fault };
}

describe('the application', () => {
  test.each([
    ['contactCellphone', '\u202a+27 82 123 4567\u202c', '+27821234567'],
    ['contactCellphone', '082\u2013123\u20134567', '+27821234567'],
    ['contactCellphone', '82 123 4567', '+27821234567'],
    ['accountNumber', '\u202a62000000001\u202c', '62000000001'],
    ['contactEmail', 'o\u2019neill@example.co.za', "o'neill@example.co.za"],
    ['annualTurnover', 'R250 000-00', '250000.00'],
    ['annualTurnover', 'R1250 000', '1250000.00'],
    ['annualTurnover', 'R1 250 000, 50', '1250000.50'],
    ['annualTurnover', '250 000 rand', '250000.00'],
    ['tradingSince', '1 Maart 2018', '2018-03-01'],
    ['tradingSince', '1st March 2018', '2018-03-01'],
    ['tradingSince', '01/03/18', '2018-03-01'],
    ['tradingSince', '20180301', '2018-03-01'],
    ['registrationNumber', '1998/12345/23', '1998/012345/23'],
    ['termDays', '90 days', '90'],
    ['cidbGrading', 'Grade 5 CE', '5CE'],
    ['postalCode', '７５３０', '7530'],
  ])('keeps %s %j in a draft, and stores %j', (name, typed, stored) => {
    expect(submit(name, typed)).toEqual({ draft: typed, stored, fault: undefined });
  });

  test.each([
    ['contactEmail', 'thabo..m@example.co.za', 'a dot too many'],
    ['contactEmail', 'thabo.@example.co.za', 'a dot too many'],
    ['tradingSince', '01/03/2081', 'cannot be in the future'],
    ['termDays', '3 months', 'number of days'],
    ['permanentEmployees', '90 days', 'whole number'],
    ['businessName', '\u200b', 'Fill this in'],
  ])('refuses %s %j, and names the cause', (name, typed, cause) => {
    expect(submit(name, typed).fault).toContain(cause);
  });
});

test('every kind of field reads a pasted value as it reads a typed one', () => {
  const samples = ['Yes', '7530', '12', '2026-04-27', 'a@b.co', '0821234567', '8001015009087', '2015/123456/07'];
  const more = ['0001339050', '4999999999', '5CE', '051001'];
  for (const [name, { read }] of Object.entries(fieldKinds)) {
    const readAll = (change: (value: string) => string) =>
      [...samples, ...more].map((sample) => read(change(sample), TODAY, { yes: 'Yes' }));
    expect(readAll(pasted), name).toEqual(readAll(String));
    expect(
      readAll(pasted).some(({ ok }) => ok),
      name,
    ).toBe(true);
  }
});

test('bodies, queries and settings are cleaned as forms are', () => {
  expect(parseOrRefuse(termDays, pasted('90 days'))).toBe(90);
  expect(parseOrRefuse(periodShape.from, pasted('1 Maart 2018'))).toBe('2018-03-01');
  const fund = {
    accountNumber: pasted('620\u2011000\u201100001'),
    legalName: pasted('SP Fund'),
    branchCode: pasted(''),
  };
  expect(
    parseOrRefuse(settingsEdit, { fund, prices: { legalFee: 'R2 500\u201300', vatPercent: pasted('15 %') } }),
  ).toEqual({
    fund: { accountNumber: '62000000001', legalName: 'SP Fund', branchCode: '' },
    prices: { legalFee: '2500.00', vatPercent: '15' },
  });
  expect(() => parseOrRefuse(text.min(1, 'Give a reason.'), pasted(''))).toThrow('Give a reason.');
});

test('free text keeps its dashes, quotes, lines, scripts and emoji', () => {
  const prose = 'O’Neill – 40 m²  of “slate”\n\tṰhohoyanḓou می\u200cخواهم 👩\u200d🔧';
  expect(submit('projectDescription', pasted(prose)).stored).toBe(prose);
  expect([text, shortText].map((schema) => parseOrRefuse(schema, pasted(prose)))).toEqual([prose, prose]);
});

test('a password, and what is already stored, are not cleaned', () => {
  const marked = 'Dube\u200b Roofing 1';
  const login = sessionRoutes.routes['POST /users/login'].body;
  expect(parseOrRefuse(login, { email: pasted('A@b.co'), password: marked })).toEqual({
    email: 'a@b.co',
    password: marked,
  });
  expect(showValue(fields.businessName, marked, TODAY)).toBe(marked);
  const stored = { ...defaultSettings, fund: { ...defaultSettings.fund, legalName: marked } };
  expect(settingsSchema.parse(stored)).toEqual(stored);
});

test.each([
  ['Statement 2026.11.30', 'Statement 2026.11.30.pdf'],
  ['Statement 2026.11.30.PDF', 'Statement 2026.11.30.PDF'],
  ['ID of T.Dube', 'ID of T.Dube.pdf'],
  ['scan.jpg', 'scan.pdf'],
])('a PDF called %j is named %j', (given, name) => expect(tidyFileName(given, ['pdf'])).toBe(name));
