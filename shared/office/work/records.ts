import * as z from 'zod';
import { instant, personRef } from '#shared/lib/api/scalars.ts';
import { defineRecord } from '#shared/project/record-definition.ts';

export const noteSchema = z.object({
  /** The number of the event that added it. */
  id: z.int(),
  text: z.string(),
  by: personRef,
  at: instant,
  editedAt: instant.nullable(),
});

export type Note = z.output<typeof noteSchema>;

/** Notes are stored apart from questions, so that an applicant's view of the questions cannot leak a note. */
const notes = defineRecord({
  kind: 'notes',
  label: 'Internal notes',
  audience: 'staff',
  grows: true,
  schema: z.object({ written: z.array(noteSchema).default([]) }),
});

export const noteRecords = [notes] as const;
