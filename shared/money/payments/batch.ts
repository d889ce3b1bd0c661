import type { FileRef } from '#shared/lib/files/schemas.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { readAccountNumber, readBranchCode } from '#shared/lib/values/identifiers.ts';
import { fromCents, sumCents } from '#shared/lib/values/money.ts';
import type { Account, Payment } from '#shared/money/drawdowns/records.ts';
import { isSurplus } from '#shared/money/drawdowns/state.ts';
import type { Context, Project } from '#shared/project/model.ts';
import type { BankFileFormat, BankFileView } from './schemas.ts';

/** One payment in a bank file. The account is the one on the signed instruction. */
export interface Line extends Pick<Payment, 'payeeName' | 'amount'> {
  projectId: number;
  projectNumber: string;
  paymentId: string;
  account: Account;
  /** Appears on the fund's statement, and is unique to the payment. */
  reference: string;
  /** Appears on the payee's statement. */
  theirReference: string;
}

/** A bank file while it is being made. Payments can be released in the batch only while it is `open`. */
export interface Batch {
  id: number;
  phase: 'open' | 'sealed' | 'done';
  format: BankFileFormat;
  payOn: string;
  madeBy: { id: number; name: string };
  madeAt: string;
  payer: { name: string; branchCode: string; accountNumber: string };
  /** The payments that were picked. Once the batch is `done`, only those that were released in it. */
  lines: Line[];
  leftOut: Line[];
  file: FileRef | null;
}

export function referenceOf(projectId: number, paymentId: string): string {
  return `P${projectId}-${paymentId}`;
}

export function lineOf({ head }: Project, payment: Payment): Line {
  const { id, payeeName, amount, account, invoiceNumber } = payment;
  const fallback = isSurplus({ payments: [payment] }) ? head.projectNumber : head.summary.businessName;
  return {
    projectId: head.id,
    projectNumber: head.projectNumber,
    paymentId: id,
    payeeName,
    amount,
    account,
    reference: referenceOf(head.id, id),
    theirReference: invoiceNumber || fallback.slice(0, 35),
  };
}

export function payerOf({ settings: { fund, brand } }: Context): Batch['payer'] {
  const accountNumber = readAccountNumber(fund.accountNumber);
  const branchCode = readBranchCode(fund.branchCode);
  if (accountNumber.ok && branchCode.ok) {
    return { name: fund.legalName || brand.name, branchCode: branchCode.value, accountNumber: accountNumber.value };
  }
  const message = 'The fund’s own bank account is not set. An administrator must add it under Settings first.';
  throw new Refusal('needs_unmet', message, [{ field: 'fund.accountNumber', message }]);
}

export function totalOfLines(lines: readonly Line[]): string {
  return fromCents(sumCents(lines.map(({ amount }) => amount)));
}

export function bankFileView(batch: Batch): BankFileView {
  const lines = batch.phase === 'done' ? batch.lines : [];
  const finished = batch.file ? 'ready' : 'empty';
  const status = batch.phase === 'done' ? finished : 'preparing';
  return { ...batch, status, lines, count: lines.length, total: totalOfLines(lines) };
}
