import { keysOf } from '#shared/lib/objects.ts';
import type { OwnSlotName } from '#shared/products/own-slots.ts';

/** A contract's documents belong to one project; a company's belong to the applicant, and are reused. */
export type SlotGroup = 'contract' | 'company' | 'applicantForm' | 'staffForm';

export interface Slot {
  label: string;
  group: SlotGroup;
  /** What it is, in plain words. */
  hint?: string;
  /** How long the document is valid if it shows no expiry date. */
  validMonths?: number;
}

function contract(label: string, hint: string): Slot {
  return { label, hint, group: 'contract' };
}

function company(label: string, hint: string, validMonths?: number): Slot {
  return { label, hint, group: 'company', validMonths };
}

/** The specification's PreApplication: the documents of the order itself. */
const preApplicationSlots = {
  cpo: contract('Purchase order', 'The order that the buyer gave you.'),
  rfq: contract('Request for quotation', "The buyer's request, with the quote that you sent them."),
  suppliersQ: contract("Suppliers' quotes", 'A quote from each supplier that you want us to pay.'),
  cInvoice: contract('Your invoice', 'The invoice that you sent the buyer.'),
  debtAge: contract('Debtors age analysis', 'A list of who owes you money, and for how long.'),
  editorsAge: contract('Creditors age analysis', 'A list of who you owe money to, and for how long.'),
  poCl: contract('Order confirmation letter', 'A letter from the buyer that confirms the order.'),
  monthBankState: contract('Recent bank statements', 'Statements of the business account for the last 3 months.'),
  billOfQuanties: contract('Bill of quantities', 'The priced list of materials and work.'),
  sla: contract('Signed contract', 'The contract or service level agreement with the buyer.'),
  cashFlowPro: contract('Cash flow projection', 'When money will come in and go out during the project.'),
  cLetterOfAppointment: contract('Letter of appointment', 'The letter from the buyer that awards you the work.'),
  projectImplementationPlan: contract('Project plan', 'What you will do, and by when.'),
  cInvoicePaidByPayMaster: contract(
    'An invoice that this buyer has paid',
    'An earlier invoice, with proof that it was paid.',
  ),
  paymentCert: contract('Payment certificate', 'The certificate that says the work was done and payment is due.'),
  debtAndCread: contract('Debtors and creditors', 'One list of who owes you and who you owe.'),
};

const otherSlots = {
  boq: contract('Revised bill of quantities', 'If the quantities have changed since the award.'),
  implementationPlan: contract('Revised project plan', 'If the plan has changed since the award.'),
  letterofappointment: contract('Earlier letters of appointment', 'Awards for similar work that you have done.'),
  slaDoc: contract('Other agreements with the buyer', 'Any variation or service level agreement.'),
  companyregdocuments: company('CIPC registration', 'The certificate that shows the company and its directors.'),
  allDirectors: company('Identity documents', 'The ID or passport of each director, and each owner of 5% or more.'),
  proofAddress: company('Proof of address', 'A bill, lease or letter that shows the business address.', 3),
  bankConfirmation: company('Letter from your bank', 'It confirms the business account.', 3),
  taxClearanceDoc: company('Tax compliance PIN', 'The letter from SARS with your tax compliance status PIN.', 12),
  bbeeCert: company('B-BBEE certificate', 'A certificate or a sworn affidavit.', 12),
  csd: company('CSD report', 'Your registration report from the Central Supplier Database.'),
  cidbDoc: company('CIDB registration', 'Proof of your CIDB grading.'),
  nhbrc: company('NHBRC certificate', 'Your registration as a home builder.', 12),
  departLabor: company('Letter of good standing', 'From the Compensation Fund at the Department of Labour.', 12),
  vat: company('VAT registration', 'The notice of registration from SARS.'),
  bankingStatements: company('Older bank statements', 'Statements of the business account for the last year.'),
  managementAccounts: company('Financial statements', 'Your latest financial statements or management accounts.'),
  insurance: company('Proof of insurance', 'The schedule of your business insurance.'),
  personnel: company('Key people', 'CVs of the people who will run the project.'),
  martialStatus: company('Marriage certificate', 'With the marriage contract, if there is one.'),
  companyprofile: company('Company profile', 'A few pages on the business and the work it has done.'),
  applicationForm: { label: 'Application form, on paper', group: 'applicantForm' },
  eligibilityCriteriaForm: { label: 'Eligibility form, on paper', group: 'applicantForm' },
  declarationForm: { label: 'Declaration, signed in ink', group: 'applicantForm' },
  creditagreementForm: { label: 'Credit consent, signed in ink', group: 'applicantForm' },
  jvForm: contract('Joint venture agreement', 'The agreement between you and your partner.'),
  cipcForm: { label: 'CIPC search', group: 'staffForm' },
  riskMatrixForm: { label: 'Risk matrix, on paper', group: 'staffForm' },
} satisfies Record<string, Slot>;

export type ShippedSlotName = keyof typeof preApplicationSlots | keyof typeof otherSlots;
export type SlotName = ShippedSlotName | OwnSlotName;

export const slots: Readonly<Record<ShippedSlotName, Slot>> = { ...preApplicationSlots, ...otherSlots };
export const slotNames: readonly ShippedSlotName[] = keysOf(slots);
export const preApplicationSlotNames = keysOf(preApplicationSlots);

type Checklist = 'contract' | 'purchaseOrder' | 'invoice' | 'company' | 'soleProprietor';

/** The documents required for each application type and entity type. An administrator can change them. */
export const defaultChecklists: Readonly<Record<Checklist, ShippedSlotName[]>> = {
  contract: [
    'cLetterOfAppointment',
    'sla',
    'billOfQuanties',
    'projectImplementationPlan',
    'suppliersQ',
    'monthBankState',
  ],
  purchaseOrder: ['cpo', 'suppliersQ', 'monthBankState'],
  invoice: ['cInvoice', 'paymentCert', 'suppliersQ', 'monthBankState'],
  company: ['companyregdocuments', 'allDirectors', 'proofAddress', 'bankConfirmation', 'taxClearanceDoc', 'bbeeCert'],
  soleProprietor: ['allDirectors', 'proofAddress', 'bankConfirmation', 'taxClearanceDoc', 'bbeeCert'],
};
