import * as z from 'zod';
import { instant, personRef } from '#shared/lib/api/scalars.ts';
import { defineRecord } from './record-definition.ts';
import { stageNames } from './stages.ts';

export const stageSchema = z.enum(stageNames, 'This is not one of the stages.');

export const signatureSchema = z.object({
  /** A typed name, or a drawing as a PNG data URL. */
  mark: z.string(),
  by: personRef,
  capacity: z.string(),
  /** Where the signer says they are. */
  place: z.string(),
  networkAddress: z.string(),
  at: instant,
  /** SHA-256 of what was signed. */
  hash: z.string(),
});

export type Signature = z.output<typeof signatureSchema>;

const assignment = defineRecord({
  kind: 'assignment',
  label: 'Project manager',
  audience: 'party',
  schema: z.object({ manager: personRef.nullable().default(null) }),
});

/** The reason given for each decision. Reasons are kept out of the events so that they can be erased. */
const reasons = defineRecord({
  kind: 'reasons',
  label: 'Reasons for decisions',
  audience: 'staff',
  grows: true,
  schema: z.object({
    given: z
      .array(z.object({ seq: z.int(), action: z.string(), stage: stageSchema, by: personRef, text: z.string() }))
      .default([]),
  }),
});

/** Keyed by the specification's field names. Read it through `currentSignatures`. */
const signatures = defineRecord({
  kind: 'signatures',
  label: 'Signatures',
  audience: 'staff',
  schema: z.object({ standing: z.record(z.string(), signatureSchema).default({}) }),
});

export const projectRecords = [assignment, reasons, signatures] as const;
