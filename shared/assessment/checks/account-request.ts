import type { Records } from '#shared/engine/records.ts';
import { invalid, refuseFaults } from '#shared/lib/refusal.ts';
import { type Account, accountKey } from './names.ts';
import type { Run } from './records.ts';
import type { AccountRequest, Outcome } from './routes.ts';
import { accountTarget, holderIn } from './subjects.ts';

type Application = Records['application'];

/**
 * For the applicant's own account, missing fields come from the application. Any other account must be given in full.
 */
export function accountIn(request: AccountRequest, application: Application): Account {
  const isOwn = (request.accountNumber ?? application.accountNumber) === application.accountNumber;
  const part = (name: keyof Account): string => request[name] ?? (isOwn ? application[name] : '');
  const account = {
    bankName: part('bankName'),
    branchCode: part('branchCode'),
    accountNumber: part('accountNumber'),
    accountHolder: part('accountHolder'),
  };
  const faults = Object.entries(account)
    .filter(([, value]) => value === '')
    .map(([field]) => ({ field, message: `An account that is not the applicant's needs its ${field} as well.` }));
  refuseFaults('invalid', faults);
  return account;
}

/** The result that the officer recorded, or undefined if the request asks the provider to run the check. */
export function outcomeIn({ result, evidence, detail = '' }: AccountRequest): Outcome | undefined {
  if (result === undefined && evidence === undefined) return undefined;
  if (result === undefined) throw invalid('result', 'Choose the result that the evidence shows.');
  if (evidence === undefined) throw invalid('evidence', 'Attach the evidence, such as the letter from the bank.');
  return { result, evidence, detail };
}

export function accountRun(request: AccountRequest, application: Application): Run {
  const account = accountIn(request, application);
  const { documentType, documentNumber } = request;
  if (!documentNumber && accountKey(account) !== accountKey(application)) {
    throw invalid('documentNumber', "The bank needs the holder's registration, ID or passport number.");
  }
  const holder = documentNumber ? { documentType, documentNumber } : holderIn(application);
  return { ...accountTarget(account), holder, state: 'waiting' };
}
