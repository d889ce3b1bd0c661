import * as z from 'zod';
import { instant, personRef } from '#shared/lib/api/scalars.ts';
import { fileRefSchema } from '#shared/lib/files/schemas.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { checkNames, results } from './names.ts';

export const checkedAccountSchema = z.object({
  bankName: z.string(),
  branchCode: z.string(),
  accountNumber: z.string(),
  accountHolder: z.string(),
});

export const documentTypes = ['businessRegistrationNumber', 'identityNumber', 'passportNumber'] as const;

/** One check of one subject. A result counts only while the file still names that subject. */
const target = z.object({
  check: z.enum(checkNames),
  /** The people's numbers, or the account. */
  subject: z.string(),
  account: checkedAccountSchema.nullable(),
});

export const findingSchema = target.extend({
  result: z.enum(results),
  detail: z.string(),
  source: z.enum(['Officer', 'Paystack', 'Didit']),
  evidence: z.array(fileRefSchema),
  by: personRef,
  at: instant,
});

const run = target.extend({
  /** What the bank knows an account's holder by. */
  holder: z.object({ documentType: z.enum(documentTypes), documentNumber: z.string() }).nullable(),
  state: z.enum(['waiting', 'noProvider']),
});

const schema = z.object({
  /** Oldest first. None is ever overwritten. */
  findings: z.array(findingSchema).default([]),
  /** What an officer has asked a provider for, until it has a result. */
  runs: z.array(run).default([]),
});

export type Target = z.output<typeof target>;
export type Finding = z.output<typeof findingSchema>;
export type Run = z.output<typeof run>;
export type Checks = z.output<typeof schema>;

export const checkRecords = [defineRecord({ kind: 'checks', label: 'Checks', audience: 'checks', schema })] as const;
