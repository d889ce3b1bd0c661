import type { SlotName } from '#shared/application/documents/slots.ts';
import { keysOf } from '#shared/lib/objects.ts';

interface Item {
  label: string;
  /** The document slots that may hold this item, likeliest first. */
  slots: readonly SlotName[];
}

// biome-ignore format: a table reads best with one row to a line
const items = {
  companyProfile: { label: 'Company profile', slots: ['companyprofile'] },
  companyRegistration: { label: 'CIPC registration', slots: ['companyregdocuments'] },
  bbbeeCertificate: { label: 'B-BBEE certificate', slots: ['bbeeCert'] },
  maritalContract: { label: 'Marriage contract', slots: ['martialStatus'] },
  ownersID: { label: "Owners' identity documents", slots: ['allDirectors'] },
  proofOfAddress: { label: 'Proof of address', slots: ['proofAddress'] },
  letterGoodStanding: { label: 'Letter of good standing', slots: ['departLabor'] },
  taxClearance: { label: 'Tax compliance PIN', slots: ['taxClearanceDoc'] },
  nhbrcCertificate: { label: 'NHBRC certificate', slots: ['nhbrc'] },
  cidbCert: { label: 'CIDB registration', slots: ['cidbDoc'] },
  csdReg: { label: 'CSD report', slots: ['csd'] },
  proofOfInsurance: { label: 'Proof of insurance', slots: ['insurance'] },
  financials: { label: 'Financial statements', slots: ['managementAccounts'] },
  bankConfirmation: { label: 'Bank letter', slots: ['bankConfirmation'] },
  bankingStatements: { label: 'Bank statements', slots: ['monthBankState', 'bankingStatements'] },
  debtorsAge: { label: 'Debtors age analysis', slots: ['debtAge', 'debtAndCread'] },
  letterAppointment: { label: 'Letter of appointment', slots: ['cLetterOfAppointment', 'poCl'] },
  signedContract: { label: 'Signed contract or order', slots: ['sla', 'cpo', 'slaDoc'] },
  implementationPlan: { label: 'Project plan', slots: ['implementationPlan', 'projectImplementationPlan'] },
  billsQuantities: { label: 'Bill of quantities', slots: ['boq', 'billOfQuanties'] },
  projectCompletion: { label: 'Proof of completed work', slots: ['paymentCert', 'letterofappointment'] },
  authorizedPersonal: { label: 'Authorised people', slots: ['personnel'] },
} satisfies Record<string, Item>;

export type ItemName = keyof typeof items;

/** What a risk assessment checks, under the specification's names. */
export const checklist: Readonly<Record<ItemName, Item>> = items;
export const itemNames: readonly ItemName[] = keysOf(items);

export const NOT_NEEDED = 'N/A';

export interface Finding {
  exists: string;
  verified: string;
  comment: string;
}

export type FindingField = `${ItemName}${'Existance' | 'Verification' | 'Comment'}`;
export type Findings = Readonly<Record<FindingField, string>>;

export function fieldsOf(item: ItemName): Record<keyof Finding, FindingField> {
  return { exists: `${item}Existance`, verified: `${item}Verification`, comment: `${item}Comment` };
}

export function findingOn(findings: Findings, item: ItemName): Finding {
  const { exists, verified, comment } = fieldsOf(item);
  return { exists: findings[exists], verified: findings[verified], comment: findings[comment] };
}

export function isConcern({ exists, verified }: Finding): boolean {
  return exists === 'No' || (exists === 'Yes' && verified === 'No');
}

export function describeFinding({ exists, verified }: Finding): string {
  if (exists === '') return 'Not assessed';
  if (exists === NOT_NEEDED) return 'Not needed';
  if (exists === 'No') return 'Missing';
  if (exists !== 'Yes') return [exists, verified].filter(Boolean).join(', ');
  return { Yes: 'Verified', No: 'Not verified', '': 'Still to verify' }[verified] ?? verified;
}

/** The items on which the final assessment differs from the initial one. */
export function changedItems(initial: Findings, final: Findings): ItemName[] {
  return itemNames.filter((item) =>
    Object.values(fieldsOf(item)).some((name) => initial[name].trim() !== final[name].trim()),
  );
}
