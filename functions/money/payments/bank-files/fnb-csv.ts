import { stringify } from 'csv-stringify/sync';
import type { Batch, Line } from '#shared/money/payments/batch.ts';
import { bankText } from './text.ts';

function notifications(channel: string, count: number, parts: readonly string[]): string[] {
  return Array.from({ length: count }, (_, index) => parts.map((part) => `${channel} ${index + 1} ${part}`)).flat();
}

const headings = [
  ...['RECIPIENT NAME', 'RECIPIENT ACCOUNT', 'RECIPIENT ACCOUNT TYPE', 'BRANCHCODE', 'AMOUNT'],
  ...['OWN REFERENCE', 'RECIPIENT REFERENCE'],
  ...notifications('EMAIL', 5, ['NOTIFY', 'ADDRESS', 'SUBJECT']),
  ...notifications('FAX', 2, ['NOTIFY', 'CODE', 'NUMBER', 'SUBJECT']),
  ...notifications('SMS', 2, ['NOTIFY', 'CODE', 'NUMBER']),
];

const accountTypeCodes: Readonly<Record<string, string>> = { current: '1', savings: '2', transmission: '3' };

function rowOf({ account, amount, reference, theirReference }: Line): string[] {
  return [
    bankText(account.accountHolder, 20, reference),
    account.accountNumber,
    accountTypeCodes[account.accountType] ?? '1',
    account.branchCode,
    amount,
    bankText(reference, 15, ''),
    bankText(theirReference, 20, reference),
  ];
}

export function fnbCsv({ payOn, payer, lines }: Batch): string {
  const date = payOn.split('-').reverse().join('-');
  const rows = [['BInSol - U ver 1.00'], [date], [payer.accountNumber], headings, ...lines.map(rowOf)];
  const padded = rows.map((row) => headings.map((_heading, index) => row[index] ?? ''));
  return stringify(padded, { record_delimiter: 'windows' });
}
