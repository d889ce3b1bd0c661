import { keysOf } from '#shared/lib/objects.ts';

/** The five checks, each with the consent that it needs and the provider that can run it. */
export const checkDefinitions = {
  deadAlive: { label: 'Identity', consent: 'consentIdentity', provider: 'Didit' },
  bankAccount: { label: 'Bank account', consent: 'consentBankAccount', provider: 'Paystack' },
  xdsCredit: { label: 'Credit report', consent: 'consentCredit', provider: null },
  criminalRecord: { label: 'Criminal record', consent: 'consentCriminalRecord', provider: null },
  fraudListing: { label: 'Fraud listing', consent: 'consentFraudListing', provider: 'Didit' },
} as const;

export type CheckName = keyof typeof checkDefinitions;

export const checkNames: readonly CheckName[] = keysOf(checkDefinitions);
export const providedChecks: readonly CheckName[] = checkNames.filter((name) => checkDefinitions[name].provider);

/** From best to worst. */
export const results = ['Clear', 'Needs review', 'Adverse'] as const;

export type Result = (typeof results)[number];

export const UNVERIFIED = 'Unverified';

export interface Account {
  bankName: string;
  branchCode: string;
  accountNumber: string;
  accountHolder: string;
}

/** Equal for two accounts that differ only in letter case and spacing. */
export function accountKey({ bankName, branchCode, accountNumber, accountHolder }: Account): string {
  const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s/g, '');
  return JSON.stringify([bankName, branchCode, accountNumber, accountHolder].map(plain));
}
