import * as z from 'zod';
import { slotSchema } from '#shared/application/documents/records.ts';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { text } from '#shared/lib/api/scalars.ts';
import { actingStaffRoles, allRoles } from '#shared/lib/roles.ts';
import { questionSchema } from './records.ts';

const questionView = questionSchema.extend({
  isOpen: z.boolean(),
  documents: z.array(z.object({ slot: slotSchema, label: z.string(), isSupplied: z.boolean() })),
  mayAnswer: z.boolean(),
  mayWithdraw: z.boolean(),
});

export type QuestionView = z.output<typeof questionView>;

const questions = z.array(questionView);

export const questionRoutes = defineRoutes('projects', 'Questions to the applicant', {
  'GET /projects/{id}/questions': {
    summary:
      "Questions to the applicant, newest first. A stage's owner asks with the action `ask`, `reason` and `slots`.",
    who: allRoles,
    reply: questions,
  },
  'POST /projects/{id}/questions/{questionId}/answer': {
    summary: 'Answers a question, which restarts the clock. `answer` may be empty once its documents are uploaded.',
    who: ['applicant', 'applicationOfficer'],
    body: z.object({ answer: text.default('') }),
    reply: questions,
  },
  'POST /projects/{id}/questions/{questionId}/withdraw': {
    summary: 'Withdraws a question, which restarts the clock.',
    who: actingStaffRoles,
    reply: questions,
  },
});
