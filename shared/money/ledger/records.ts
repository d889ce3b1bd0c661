import * as z from 'zod';
import { date, instant, money, personRef } from '#shared/lib/api/scalars.ts';
import { fileRefSchema } from '#shared/lib/files/schemas.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { entryTypes } from './balance.ts';

/** The share of a bank statement's line that a receipt stands for. */
const bankShare = z.object({ lineId: z.string(), shareId: z.string(), importId: z.int() });

const receipt = z.object({
  id: z.string(),
  date,
  amount: money,
  reference: z.string(),
  by: personRef,
  at: instant,
  /** Null for one that was recorded by hand, until a statement shows it. */
  bank: bankShare.nullable(),
});

const storedEntry = z.object({
  id: z.string(),
  type: z.enum(entryTypes),
  date,
  amount: money,
  description: z.string(),
});

/** A reversal or a write-off. It counts only once a second person has approved it. */
export const correctionSchema = z.object({
  number: z.int(),
  kind: z.enum(['reversal', 'writeOff']),
  /** A copy of the entry to reverse, or else the entry to make. */
  entry: storedEntry,
  /** Makes it the reversal of a payment's outcome: it was paid as `entry` says. A refusal left no entry to replace. */
  restated: z.object({ proof: fileRefSchema, replaces: storedEntry.nullable() }).nullable().default(null),
  reason: z.string(),
  proposedBy: personRef,
  proposedAt: instant,
  decision: z.object({ isApproved: z.boolean(), reason: z.string(), by: personRef, at: instant }).nullable(),
});

export const extensionSchema = z.object({ dueOn: date, reason: z.string(), by: personRef, at: instant });
export const reminderSchema = z.object({ sentOn: date, dueOn: date, owed: money });

export type BankShare = z.output<typeof bankShare>;
export type Receipt = z.output<typeof receipt>;
export type StoredEntry = z.output<typeof storedEntry>;
export type Correction = z.output<typeof correctionSchema>;
export type Reminder = z.output<typeof reminderSchema>;

/** Payouts are not here: they are read from the payments, so that the two can't disagree. */
const ledger = defineRecord({
  kind: 'ledger',
  label: 'Ledger',
  audience: 'staff',
  schema: z.object({ receipts: z.array(receipt).default([]), corrections: z.array(correctionSchema).default([]) }),
});

const collections = defineRecord({
  kind: 'collections',
  label: 'Extensions and reminders',
  audience: 'staff',
  schema: z.object({
    extensions: z.array(extensionSchema).default([]),
    reminders: z.array(reminderSchema).default([]),
  }),
});

/** A PDF may not depend on the clock, so the date that was asked for is kept. */
const loanStatement = defineRecord({
  kind: 'loanStatement',
  label: 'Statement request',
  audience: 'party',
  schema: z.object({ asAt: date.nullable().default(null), isForecast: z.boolean().default(false) }),
});

export const ledgerRecords = [ledger, collections, loanStatement] as const;
