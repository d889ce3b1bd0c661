import * as z from 'zod';
import { slotSchema } from '#shared/application/documents/records.ts';
import { date, instant, personRef } from '#shared/lib/api/scalars.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { taskKeySchema } from '#shared/project/records.ts';

export const questionSchema = z.object({
  /** The number of the event that asked it. */
  id: z.int(),
  /** The task that it was asked for. */
  task: taskKeySchema.optional(),
  text: z.string(),
  /** The documents that it asks for. Their slots are open to the applicant until each has a new version. */
  slots: z.array(slotSchema),
  by: personRef,
  at: instant,
  answer: z.object({ text: z.string(), by: personRef, at: instant }).nullable(),
  withdrawnAt: instant.nullable(),
});

export type Question = z.output<typeof questionSchema>;

const questions = defineRecord({
  kind: 'questions',
  label: 'Questions to the applicant',
  audience: 'party',
  grows: true,
  schema: z.object({ asked: z.array(questionSchema).default([]) }),
});

/** The first release kept a stopped clock here. An open task now holds its own, so nothing writes this record. */
const clock = defineRecord({
  kind: 'clock',
  label: 'Stopped clock',
  audience: 'staff',
  schema: z.object({ stopped: z.object({ on: date, dueOn: date }).nullable().default(null) }),
});

export const questionRecords = [questions, clock] as const;
