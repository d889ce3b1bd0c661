import * as z from 'zod';
import { instant, personRef } from '#shared/lib/api/scalars.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { stageSchema } from '#shared/project/records.ts';

export const signOffSchema = z.object({ stage: stageSchema, by: personRef, at: instant });

/** Who signed off each review. A review that is sent back keeps its text, but loses its sign-off. */
export const signOffs = defineRecord({
  kind: 'signOffs',
  label: 'Sign-offs of the reviews',
  audience: 'staff',
  schema: z.object({ standing: z.array(signOffSchema).default([]) }),
});

export type SignOff = z.output<typeof signOffSchema>;
type SignOffsRecord = { standing: SignOff[] };

/** The sign-offs that no send-back has removed. The field is stored as `standing`, so that name stays. */
export function currentSignOffs(record: SignOffsRecord): SignOff[] {
  return record.standing;
}

export function signOffsRecord(current: SignOff[]): SignOffsRecord {
  return { standing: current };
}
