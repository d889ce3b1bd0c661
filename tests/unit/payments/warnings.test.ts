import { expect, it } from 'vitest';
import { pastPaymentsOf, warningsFor } from '#shared/money/payments/warnings.ts';
import { Desk, ownAccount, people } from './desk.ts';

const bricks = {
  beneficiaryCompanyName: 'The Brick & Tile (Pty) Ltd',
  accountNo: '0012345678',
  invoiceNumber: 'INV-0042',
};

function warningsAfter(earlier, payee) {
  const desk = new Desk(2).request({ ...bricks, invoiceNumber: 'INV-43', ...payee });
  const history = [desk, earlier].flatMap(({ project }) => pastPaymentsOf(project, desk.context()));
  return warningsFor(desk.project, desk.payments[0], history).map(({ kind }) => kind);
}

it.each([
  ['the same supplier with a new invoice', {}, []],
  ['the same name spelt another way', { beneficiaryCompanyName: 'BRICK AND TILE' }, []],
  ['the same account without its zeros', { accountNo: '12345678' }, []],
  ['another account', { beneficiaryCompanyName: 'brick & tile cc', accountNo: '999999999' }, ['changedAccount']],
  ['another bank with FNB’s code', { bankName: 'Example Mutual' }, ['anotherBanksCode']],
  ['another name on the account', { beneficiaryCompanyName: 'Sand Co' }, ['sharedAccount']],
  [
    'the applicant’s account',
    { beneficiaryCompanyName: 'Sand Co', accountNo: ownAccount.accountNumber },
    ['applicantsAccount'],
  ],
  ['the invoice written another way', { invoiceNumber: 'inv 42', capitalAmount: '7' }, ['paidBefore']],
  [
    'the invoice under another name',
    { invoiceNumber: 'INV42', beneficiaryCompanyName: 'Sand Co' },
    ['sharedAccount', 'paidBefore'],
  ],
  [
    'a stranger’s invoice of the same number',
    { invoiceNumber: 'INV-0042', beneficiaryCompanyName: 'Sand Co', accountNo: '55555555' },
    [],
  ],
  ['the same amount with no invoice number', { invoiceNumber: '' }, ['paidBefore']],
  ['no bank letter', { bankLetter: '' }, ['noPapers']],
])('judges %s', (_case, payee, kinds) => {
  expect(warningsAfter(new Desk().draw(bricks), payee)).toEqual(kinds);
});

it('counts an invoice that is still on its way, but not one that was cancelled, declined or refused', () => {
  const again = { invoiceNumber: bricks.invoiceNumber };
  const asked = () => new Desk().request(bricks);
  expect(warningsAfter(asked(), again)).toEqual(['paidBefore']);
  expect(warningsAfter(asked().act(people.applicant, 'cancelDrawdown'), again)).toEqual([]);
  expect(warningsAfter(asked().act(people.fundManager, 'decline'), again)).toEqual([]);
  expect(warningsAfter(asked().verifyPayees().approveTo().bankFile(1).refuse('1-1'), again)).toEqual([]);
});
