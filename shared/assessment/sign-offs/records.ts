import * as z from 'zod';
import { instant, personRef } from '#shared/lib/api/scalars.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { stageSchema } from '#shared/project/records.ts';

export const signOffSchema = z.object({ stage: stageSchema, by: personRef, at: instant });

/** Who submitted each review that stands. A review that was sent back keeps its words, but loses its sign-off. */
export const signOffs = defineRecord({
  kind: 'signOffs',
  label: 'Sign-offs of the reviews',
  audience: 'staff',
  schema: z.object({ standing: z.array(signOffSchema).default([]) }),
});
