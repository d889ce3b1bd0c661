import * as z from 'zod';
import { date, instant, money, personRef } from '#shared/lib/api/scalars.ts';
import { fileRefSchema } from '#shared/lib/files/schemas.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { signatureSchema } from '#shared/project/records.ts';
import { paymentForms } from './forms.ts';

export const accountSchema = z.object({
  bankName: z.string(),
  branchCode: z.string(),
  accountHolder: z.string(),
  accountNumber: z.string(),
  accountType: z.string(),
});

const deed = z.object({ by: personRef, at: instant });

/** Its payee, amount and account never change. To change one is to cancel the payment and ask for another. */
export const paymentSchema = z.object({
  /** Unique within the project: "2-1" is the second drawdown's first payment, and "S1" the first of the surplus. */
  id: z.string(),
  payeeName: z.string(),
  amount: money,
  account: accountSchema,
  invoiceNumber: z.string().default(''),
  /** The paths of the supplier's papers, or empty. */
  quote: z.string().default(''),
  bankLetter: z.string().default(''),
  state: z.enum(['pending', 'released', 'paid', 'refused', 'cancelled']),
  /** With no `bankFileId`, it was released for paying by hand. */
  release: deed.extend({ bankFileId: z.int().nullable() }).nullable().default(null),
  /** Who recorded that it was paid or refused. */
  confirmation: deed.nullable().default(null),
  paidOn: date.nullable().default(null),
  proof: fileRefSchema.nullable().default(null),
  bankReason: z.string().default(''),
});

/** A drawing is large and a network address is for staff, so both stay in the `signatures` record. */
const signed = signatureSchema.omit({ mark: true, networkAddress: true });

/** By the specification's names: the request's two signatures, then the instruction's three. */
export const signatureFields = [
  'rfpSignatureApplicant',
  'rfpSignature',
  'pfaSignature',
  'fmrSignature',
  'ceSignature',
] as const;

/** Payments that are approved together: a drawdown's, or the one that pays out a surplus. */
const payout = z.object({
  number: z.int(),
  requestedAt: instant,
  /** Who issued the drawdown notice. */
  notice: deed.nullable().default(null),
  signatures: z.partialRecord(z.enum(signatureFields), signed).default({}),
  payments: z.array(paymentSchema),
});

export type Account = z.output<typeof accountSchema>;
export type Payment = z.output<typeof paymentSchema>;
export type Payout = z.output<typeof payout>;
export type Drawdown = Payout;
export type Signed = z.output<typeof signed>;
export type SignatureField = (typeof signatureFields)[number];

const drawdowns = defineRecord({
  kind: 'drawdowns',
  label: 'Drawdowns',
  audience: 'party',
  schema: z.object({
    all: z.array(payout).default([]),
    surplus: z.array(payout).default([]),
    freeze: deed.nullable().default(null),
  }),
});

export const projectLinkSchema = z.object({ id: z.int(), projectNumber: z.string() });

/** More money than was offered is a new application, and each side of the link names the other. */
const linkedApplications = defineRecord({
  kind: 'linkedApplications',
  label: 'Linked applications',
  audience: 'party',
  schema: z.object({
    earlier: projectLinkSchema.nullable().default(null),
    later: z.array(projectLinkSchema).default([]),
  }),
});

export const paymentRecords = [drawdowns, linkedApplications, ...paymentForms] as const;
