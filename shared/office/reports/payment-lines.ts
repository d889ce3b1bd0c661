import { dateAt } from '#shared/lib/values/dates.ts';
import type { Payment } from '#shared/money/drawdowns/records.ts';
import { payoutsOf } from '#shared/money/drawdowns/state.ts';
import type { Project } from '#shared/project/model.ts';
import { columnsOf } from './table.ts';

const stateLabels: Readonly<Record<Payment['state'], string>> = {
  pending: 'Pending',
  released: 'Released',
  paid: 'Paid',
  refused: 'Refused by the bank',
  cancelled: 'Cancelled',
};

export const paymentColumns = columnsOf({
  id: 'Payment',
  date: ['Date', 'date'],
  payee: 'Payee',
  amount: ['Amount', 'money'],
  state: 'State',
  firstSigner: 'First signer',
  secondSigner: 'Second signer',
  thirdSigner: 'Third signer',
  release: 'Released',
});

export type PaymentLine = Record<
  'id' | 'date' | 'payee' | 'amount' | 'state' | 'firstSigner' | 'secondSigner' | 'thirdSigner' | 'release',
  string
>;

function describeRelease({ release }: Payment): string {
  if (!release) return '';
  return release.bankFileId === null ? 'By hand' : `Bank file ${release.bankFileId}`;
}

/** Every payment, the surplus included. Its date is the latest that it has of payment, release and request. */
export function paymentLines(project: Project): PaymentLine[] {
  return payoutsOf(project).flatMap(({ payments, signatures, requestedAt }) =>
    payments.map((payment) => ({
      id: payment.id,
      date: payment.paidOn ?? dateAt(payment.release?.at ?? requestedAt),
      payee: payment.payeeName,
      amount: payment.amount,
      state: stateLabels[payment.state],
      firstSigner: signatures.pfaSignature?.by.name ?? '',
      secondSigner: signatures.fmrSignature?.by.name ?? '',
      thirdSigner: signatures.ceSignature?.by.name ?? '',
      release: describeRelease(payment),
    })),
  );
}
