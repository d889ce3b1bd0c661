import { expect, test } from 'vitest';
import { bankFields, ownershipFields } from '#shared/application/form/application-form.ts';
import { refilledBy } from '#shared/lib/forms/fills.ts';
import { branchCodeWarning } from '#shared/lib/values/banks.ts';
import { payeeFields } from '#shared/money/drawdowns/forms.ts';

const today = '2027-02-01';

test.each([bankFields, payeeFields])(
  'choosing another bank replaces or clears the code that FNB filled in',
  (fields) => {
    const choose = (bank, branchCode) =>
      refilledBy(fields.bankName, 'bankName', bank, { bankName: 'FNB', branchCode }, today);
    expect(choose('', '250655')).toEqual({ name: 'branchCode', value: '' });
    expect(choose('Absa', '250655')).toEqual({ name: 'branchCode', value: '632005' });
    expect(choose('', '123456')).toBeUndefined();
  },
);

test('a date of birth goes with the ID number that gave it', () => {
  const values = { idNumber: '8001015009087', dateOfBirth: '1980-01-01' };
  expect(refilledBy(ownershipFields.owners.fields.idNumber, 'idNumber', '9', values, today).value).toBe('');
});

test.each([
  ['Grindrod', '250655', true],
  ['Absa', '250655', true],
  ['First National Bank', '250655', false],
  ['Capitec Business', '470010', false],
  ['Tyme Bank', '678910', false],
  ['Absa', '123456', false],
])('%s with the code %s is warned of: %s', (bankName, branchCode, isWarned) => {
  expect(branchCodeWarning({ bankName, branchCode }) !== undefined).toBe(isWarned);
});
