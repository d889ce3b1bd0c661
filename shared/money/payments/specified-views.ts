import type { FormView } from '#shared/engine/views/project.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { fromCents, readMoney } from '#shared/lib/values/money.ts';
import type { Payout, SignatureField } from '#shared/money/drawdowns/records.ts';
import { openDrawdown, totalOf } from '#shared/money/drawdowns/state.ts';
import { currentSignatures } from '#shared/project/current-signatures.ts';
import { capitalOf } from '#shared/project/drawn.ts';
import type { Project } from '#shared/project/model.ts';
import type { InstructionView, RequestView } from './schemas.ts';
import { signatureName } from './signatures.ts';

/** The specification's RequestForPayment and PaymentInstruction, which are views of the present drawdown. */

/** The mark of a signature. Once a later payout has replaced the mark, the signer's name stands for it. */
export function markOf({ records }: Project, payout: Payout | undefined, field: SignatureField): string {
  const signed = payout?.signatures[field];
  if (!payout || !signed) return '';
  const current = currentSignatures(records)[signatureName(payout, field)];
  return current?.hash === signed.hash && current.at === signed.at ? current.mark : signed.by.name;
}

export function requestView(project: Project, request: FormView<'paymentRequest'>): RequestView {
  const drawdown = openDrawdown(project);
  const signOff = Object.entries(project.records.paymentApproval).filter(([, answer]) => answer !== '');
  return {
    ...request,
    ...Object.fromEntries(signOff),
    capitalAmount: drawdown ? fromCents(totalOf(drawdown.payments)) : request.capitalAmount,
    rfpSignatureApplicant: markOf(project, drawdown, 'rfpSignatureApplicant'),
    rfpSignature: markOf(project, drawdown, 'rfpSignature'),
  };
}

export function instructionView(project: Project, form: FormView<'paymentInstruction'>): InstructionView {
  const { application } = project.records;
  const drawdown = openDrawdown(project);
  const { payments = [], signatures = {} } = drawdown ?? {};
  const total = drawdown ? fromCents(totalOf(payments)) : '';
  const joined = (texts: string[]): string => texts.filter(Boolean).join(', ');
  return {
    ...form,
    id: signatures.pfaSignature ? project.head.id : form.id,
    client: form.client || (drawdown ? application.businessName : ''),
    projectDescription: form.projectDescription || (drawdown ? application.projectName : ''),
    docSuppliersQ: form.docSuppliersQ || joined(payments.map(({ quote }) => quote)),
    docSuppliersConfirmation: form.docSuppliersConfirmation || joined(payments.map((each) => each.bankLetter)) || null,
    totalFundingApproved: drawdown ? fromCents(capitalOf(project)) : '',
    drawdownRequired: total,
    amountPayable: total,
    supplierName: joined(payments.map(({ payeeName }) => payeeName)),
    bank: joined(payments.map(({ account }) => account.bankName)),
    accountNumber: joined(payments.map(({ account }) => account.accountNumber)),
    payees: payments.map(({ payeeName, amount, account }) => ({
      supplierName: payeeName,
      amountPayable: amount,
      bank: account.bankName,
      accountNumber: account.accountNumber,
    })),
    pfaName: signatures.pfaSignature?.by.name ?? '',
    fmeName: signatures.fmrSignature?.by.name ?? '',
    ceName: signatures.ceSignature?.by.name ?? '',
    pfaCapacity: signatures.pfaSignature?.capacity ?? '',
    fmrCapacity: signatures.fmrSignature?.capacity ?? '',
    ceCapacity: signatures.ceSignature?.capacity ?? '',
    pfaSignature: markOf(project, drawdown, 'pfaSignature'),
    fmrSignature: markOf(project, drawdown, 'fmrSignature') || null,
    ceSignature: markOf(project, drawdown, 'ceSignature'),
  };
}

export const fixedInRequest = ['capitalAmount', 'beneficiaryCompanyName', 'accountNo', 'branchCode'] as const;

export const fixedInInstruction = [
  'totalFundingApproved',
  'drawdownRequired',
  'supplierName',
  'amountPayable',
  'bank',
  'accountNumber',
] as const;

function isRepeat(given: string, held: string): boolean {
  const amount = readMoney(given);
  const bare = (text: string): string => text.toLowerCase().replace(/[\s-]/g, '');
  return bare(given) === bare(held) || (amount.ok && amount.value === held);
}

/** Someone who names another amount, payee or account must not be left thinking that they signed for it. */
export function assertRepeats<Name extends string>(
  names: readonly Name[],
  held: Readonly<Record<Name, string>>,
  given: Readonly<Partial<Record<Name, string | number | null>>>,
): void {
  const field = names.find((name) => given[name] && !isRepeat(String(given[name]), held[name]));
  if (!field) return;
  const message = `${field} differs from the request that the applicant signed. To change it, send the request back.`;
  throw new Refusal('protected_field', message, [{ field, message }]);
}
