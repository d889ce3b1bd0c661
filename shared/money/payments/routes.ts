import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { id, pageQuery, positiveMoney, shortText, text, typed, typedDate } from '#shared/lib/api/scalars.ts';
import { inputShape } from '#shared/lib/forms/schema.ts';
import { limits } from '#shared/lib/limits.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { allRoles, staffRoles } from '#shared/lib/roles.ts';
import { accountTypes } from '#shared/lib/values/banks.ts';
import { readAccountNumber, readBranchCode } from '#shared/lib/values/identifiers.ts';
import { approvalForm, instructionForm, noticeForm, requestForm } from '#shared/money/drawdowns/forms.ts';
import { projectLinkSchema } from '#shared/money/drawdowns/records.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { remarkShape } from '#shared/project/remark.ts';
import { formReply } from '#shared/project/schemas.ts';
import { signingShape } from '#shared/project/signing.ts';
import {
  bankFileFormatSchema,
  bankFileSchema,
  bankFileSummarySchema,
  instructionSchema,
  paymentsSchema,
  readyProjectSchema,
  requestSchema,
} from './schemas.ts';

const { signature, capacity } = signingShape;
const signing = { ...signingShape, ...remarkShape };
const repeated = z.union([text, z.number()]).nullish();

/** A client may send back the payee, amounts and account as it read them. Any other value is refused. */
const instructionBody = z.object({
  ...inputShape(instructionForm.fields),
  totalFundingApproved: repeated,
  drawdownRequired: repeated,
  supplierName: repeated,
  amountPayable: repeated,
  bank: repeated,
  accountNumber: repeated,
  pfaSignature: signature,
  fmrSignature: signature,
  ceSignature: signature,
  pfaCapacity: capacity,
  fmrCapacity: capacity,
  ceCapacity: capacity,
  ...signing,
});

const name = shortText.min(1, 'Fill this in.').max(140, 'Use at most 140 characters.');

const account = z.object({
  bankName: name,
  branchCode: typed(readBranchCode),
  accountHolder: name,
  accountNumber: typed(readAccountNumber),
  accountType: z.enum(keysOf(accountTypes), 'The type is current, savings or transmission.'),
});

const signers = ['financeOfficer', 'fundManager', 'chiefExecutive'] as const;
const paymentReaders = [...signers, 'auditor', 'administrator'] as const;

export const paymentRoutes = defineRoutes('money', 'Drawdowns and payments', {
  'POST /projects/requestforpayment/{id}': {
    summary: 'Submits a request, from PAID too: one payee’s fields, or `payees` for several.',
    who: ownersOf('AWAITINGREQUESTFORPAYMENT'),
    status: 201,
    body: z.object({ ...inputShape(requestForm.fields), rfpSignatureApplicant: signature, ...signing }),
    reply: requestSchema,
  },
  'POST /projects/requestforpaymentfm/{id}': {
    summary: 'The fund manager signs the request, with `rfpSignature`.',
    who: ownersOf('AWAITINGREQUESTFORPAYMENTAPPROVAL'),
    body: z.object({
      ...inputShape(approvalForm.fields),
      capitalAmount: repeated,
      beneficiaryCompanyName: repeated,
      accountNo: repeated,
      branchCode: repeated,
      rfpSignature: signature,
      ...signing,
    }),
    reply: requestSchema,
  },
  'POST /users/submitDrawdownNotice/{id}': {
    summary: 'Submits the drawdown notice. On Express and Side by side, finance submits it with the instruction.',
    who: ownersOf('AWAITINGDRAWDOWNCREATION', 'AWAITINGPAYMENTINSTRUCTION'),
    body: z.object({ ...inputShape(noticeForm.fields), ...remarkShape }),
    reply: formReply(noticeForm),
  },
  'POST /projects/paymentinstructionsubmit/{id}': {
    summary: 'Submits the instruction with its first signature (`pfaSignature`) or its second (`fmrSignature`).',
    who: ownersOf('AWAITINGPAYMENTINSTRUCTION', 'REVIEWANDAPPROVEINSTRUCTION'),
    body: instructionBody,
    reply: instructionSchema,
  },
  'POST /projects/paymentinstructionsubmitfinal/{id}': {
    summary: 'The third signature, `ceSignature`.',
    who: ownersOf('INSTRUCTIONFINALAPPROVAL'),
    body: instructionBody,
    reply: instructionSchema,
  },
  'GET /projects/{id}/payments': {
    summary: 'What is undrawn, and every drawdown and payment of surplus. Staff also get the warnings.',
    who: allRoles,
    reply: paymentsSchema,
  },
  'GET /projects/{id}/paymentinstruction': {
    summary: 'The present drawdown’s instruction.',
    who: staffRoles,
    reply: instructionSchema,
  },
  'POST /projects/{id}/payments/{payment}/paid': {
    summary:
      'Records a released payment as paid, with its date and proof. With `correctionReason`, proposes correcting its outcome.',
    who: ['financeOfficer'],
    body: z.object({
      paidOn: typedDate,
      fileId: z.union([id, shortText.min(1)], 'Upload the proof, then send its id or path.'),
      correctionReason: text.min(1, 'Say what was wrong.').optional(),
    }),
    reply: paymentsSchema,
  },
  'POST /projects/{id}/payments/{payment}/refused': {
    summary: 'Records that the bank refused a released payment, which frees its amount. The applicant reads `reason`.',
    who: ['financeOfficer'],
    body: z.object({ reason: shortText.min(1, 'Give the bank’s reason.') }),
    reply: paymentsSchema,
  },
  'POST /projects/{id}/surplus': {
    summary:
      'Starts paying the surplus, with the first signature. By default it is all of it, to the applicant’s account. Money that no statement has shown needs `overrideReason`.',
    who: ['financeOfficer'],
    status: 201,
    body: z.object({
      amount: positiveMoney.optional(),
      account: account.optional(),
      /** Why it is paid before a statement has shown the money. */
      overrideReason: shortText.optional(),
      ...signingShape,
    }),
    reply: paymentsSchema,
  },
  'POST /projects/{id}/surplus/{payment}/sign': {
    summary: 'Adds the second or the third signature to a payment of surplus.',
    who: ['fundManager', 'chiefExecutive'],
    body: z.object(signingShape),
    reply: paymentsSchema,
  },
  'POST /projects/{id}/surplus/{payment}/cancel': {
    summary: 'Cancels a payment of surplus before its release.',
    who: signers,
    body: z.object({ reason: text.min(1, 'Say why it is cancelled.') }),
    reply: paymentsSchema,
  },
  'POST /projects/{id}/linkedapplication': {
    summary: 'Starts an application for more money on the same order, or gives the one that is still a draft.',
    who: ['applicant'],
    status: 201,
    reply: projectLinkSchema,
  },
  'GET /payments/approved': {
    summary: 'The projects that have payments with three signatures, waiting for release.',
    who: paymentReaders,
    query: pageQuery,
    reply: z.array(readyProjectSchema),
  },
  'POST /bankfiles': {
    summary: 'Releases the picked payments in one bank file. Without `payOn`, each is paid on its approved date.',
    who: ['financeOfficer'],
    status: 201,
    body: z.object({
      format: bankFileFormatSchema,
      payOn: typedDate.optional(),
      payments: z
        .array(z.object({ projectId: id, paymentId: shortText }))
        .min(1, 'Pick at least one payment.')
        .max(limits.listLines, `A bank file can hold at most ${limits.listLines} payments.`),
    }),
    reply: bankFileSchema,
  },
  'GET /bankfiles': {
    summary: 'The bank files, newest first.',
    who: paymentReaders,
    query: pageQuery,
    reply: z.array(bankFileSummarySchema),
  },
  'GET /bankfiles/{id}': { summary: 'One bank file, with its payments.', who: paymentReaders, reply: bankFileSchema },
});
