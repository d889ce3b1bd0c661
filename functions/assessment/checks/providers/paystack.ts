import * as z from 'zod';
import type { Account } from '#shared/assessment/checks/names.ts';
import type { Run } from '#shared/assessment/checks/records.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import { branchCodes } from '#shared/lib/values/banks.ts';
import { type Provider, post, unclear, type Verdict } from './call.ts';

const replySchema = z.object({
  message: z.string().nullish(),
  data: z.object({
    verified: z.boolean(),
    accountOpen: z.boolean().nullish(),
    accountHolderMatch: z.boolean().nullish(),
    accountAcceptsCredits: z.boolean().nullish(),
    verificationMessage: z.string().nullish(),
  }),
});

const faults = {
  accountOpen: 'The account is not open.',
  accountHolderMatch: 'The account belongs to someone else.',
  accountAcceptsCredits: 'The account does not take payments.',
};

/** Some banks can't check a business's account. That says nothing against the account. */
const BAD_NUMBER = /account.*(invalid|incorrect|not found|does not exist)|(invalid|incorrect) account (number|no)/i;
const UNSUPPORTED = /support|account.type|unavailable/i;

function verdictOn(status: number, { message, data }: z.output<typeof replySchema>): Omit<Verdict, 'reply'> {
  const said = (data.verificationMessage ?? message ?? '').slice(0, 300);
  const found = entriesOf(faults).filter(([flag]) => data[flag] === false);
  if (!UNSUPPORTED.test(said)) {
    if (status === 400 && !data.verified && BAD_NUMBER.test(said)) {
      return { result: 'Adverse', detail: 'The bank does not know this account number.' };
    }
    if (status === 200 && found.length > 0) return { result: 'Adverse', detail: found.map(([, why]) => why).join(' ') };
    if (status === 200 && data.verified && entriesOf(faults).every(([flag]) => data[flag] === true)) {
      return { result: 'Clear', detail: 'The account is open, takes payments and belongs to its named holder.' };
    }
  }
  return { result: 'Needs review', detail: `The bank did not confirm the account. ${said}`.trim() };
}

export async function checkAccount(
  provider: Provider,
  account: Account,
  { documentType, documentNumber }: NonNullable<Run['holder']>,
): Promise<Verdict> {
  const reply = await post(provider, '/bank/validate', {
    headers: { authorization: `Bearer ${provider.key}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      account_name: account.accountHolder,
      account_number: account.accountNumber,
      account_type: documentType === 'businessRegistrationNumber' ? 'business' : 'personal',
      bank_code: entriesOf(branchCodes).find(([bank]) => bank === account.bankName)?.[1] ?? account.branchCode,
      country_code: 'ZA',
      document_type: documentType,
      document_number: documentNumber,
    }),
  });
  const parsed = replySchema.safeParse(reply.json);
  if (!parsed.success || ![200, 400].includes(reply.status)) return unclear('Paystack', reply);
  return { ...verdictOn(reply.status, parsed.data), reply: reply.text };
}
