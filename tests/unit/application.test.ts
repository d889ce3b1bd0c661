import { expect, test } from 'vitest';
import { storyOf } from '#infra/seed/story.ts';
import { applicationForm } from '#shared/application/form/application-form.ts';
import { eligibilityForm } from '#shared/application/form/eligibility-form.ts';
import { applicationFaults } from '#shared/application/form/faults.ts';
import { judgeFirstCheck } from '#shared/application/form/first-check.ts';
import { sections } from '#shared/application/form/sections.ts';
import { normalise, withDefaults } from '#shared/lib/forms/values.ts';

const today = '2027-02-01';
const story = storyOf(1, today);

test.each([eligibilityForm, applicationForm])(
  'each question of the $kind is on exactly one page',
  ({ kind, fields }) => {
    const asked = sections
      .flatMap(({ pages }) => pages)
      .filter(({ form }) => form === kind)
      .flatMap(({ names }) => names);
    expect(asked.toSorted()).toEqual(Object.keys(fields).sort());
  },
);

test('an ID number fills in the date of birth, and a bank its branch code, unless one was given', () => {
  const typed = {
    bankName: 'Standard Bank',
    directorIdNumber: '000229 4321 191',
    owners: [{ idNumber: '8001015009087' }],
  };
  expect(normalise(applicationForm.fields, typed, today)).toMatchObject({
    branchCode: '051001',
    directorDateOfBirth: '2000-02-29',
    owners: [{ dateOfBirth: '1980-01-01' }],
  });
  const own = { ...typed, branchCode: '123456', directorIdType: 'passport' };
  expect(normalise(applicationForm.fields, own, today)).toMatchObject({
    branchCode: '123456',
    directorDateOfBirth: '',
  });
});

test.each([
  [{}, []],
  [{ entityType: 'soleProprietor', registrationNumber: '' }, []],
  [{ registrationNumber: '' }, ['registrationNumber']],
  [{ smallHoldersPercent: '0,01' }, ['owners']],
  [{ fundingAmount: 'R 99 000 000' }, ['fundingAmount']],
  [{ fundingAmount: '1.234' }, ['fundingAmount']],
  [{ termDays: '0' }, ['termDays']],
  [{ projectEnd: '01/01/2027' }, ['projectEnd']],
  [{ jointVenture: 'Yes' }, ['jvPartnerName', 'jvPartnerContact', 'jvSharePercent']],
])('%j is at fault in %j', (changes, fields) => {
  const faults = applicationFaults(withDefaults(applicationForm.fields, { ...story, ...changes }), today);
  expect(faults.map(({ field }) => field)).toEqual(fields);
});

test('the first check explains each No that applies, and never rules out someone with an order', () => {
  expect(judgeFirstCheck({ hasOrder: 'Yes', workType: 'supply', cidb: 'No' }, '51')).toEqual({
    outcome: 'fits',
    reasons: [],
  });
  expect(judgeFirstCheck({ hasOrder: 'Yes', ownership: 'No', cidb: 'No' }, '60')).toEqual({
    outcome: 'needsALook',
    reasons: [expect.stringContaining('60% black-owned'), expect.stringContaining('CIDB')],
  });
  expect(judgeFirstCheck({ hasOrder: 'No' }, '51').outcome).toBe('notYet');
});
