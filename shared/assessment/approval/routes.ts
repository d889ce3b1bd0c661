import * as z from 'zod';
import { approverVoteSchema } from '#shared/assessment/credit/records.ts';
import { signOffSchema } from '#shared/assessment/sign-offs/records.ts';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { money } from '#shared/lib/api/scalars.ts';
import { inputShape } from '#shared/lib/forms/schema.ts';
import { staffRoles } from '#shared/lib/roles.ts';
import { mandateSchema } from '#shared/products/product.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { blocksSchema } from '#shared/project/pdfs/block-schema.ts';
import { stageSchema } from '#shared/project/records.ts';
import { formReply } from '#shared/project/schemas.ts';
import { figuresSchema, motionSchema, voteSchema } from './ballot.ts';
import { analysisForm } from './records.ts';

const reviewsSchema = z.object({
  signOffs: z.array(signOffSchema),
  exceptions: z.array(z.object({ stage: stageSchema, concern: z.string(), ruling: z.string(), ruledBy: z.string() })),
  /**
   * Until there is a recommendation, these use today's prices and the caller's draft. The recommendation freezes them.
   */
  figures: figuresSchema.nullable(),
  motion: motionSchema.omit({ figures: true }).nullable(),
  quorum: z.int(),
  whyNoQuorum: z.string().describe('Why the open vote cannot reach its quorum. Empty if it can.'),
  votes: z.array(voteSchema),
  /** Null on a plan without one. While it is being written, only its officer gets it, with no exposure or mandate yet. */
  creditPaper: z
    .object({
      blocks: blocksSchema,
      exposure: money.nullable(),
      mandate: mandateSchema.nullable(),
      votes: z.array(approverVoteSchema),
      isApproved: z.boolean(),
    })
    .nullable(),
});

export type Reviews = z.output<typeof reviewsSchema>;

export const approvalRoutes = defineRoutes('projects', 'Analysis and the committee', {
  'POST /projects/submitfinancialanalysis/{id}': {
    summary: 'Saves the analysis, and advances if it is complete. Costs and term default from the application.',
    who: ownersOf('AWAITINGFINANCIALANALYSIS'),
    status: 201,
    body: z.object(inputShape(analysisForm.fields)),
    reply: formReply(analysisForm),
  },
  'GET /projects/{id}/reviews': {
    summary: "Who signed off each review, the analysis's figures, the credit paper, and the votes.",
    who: staffRoles,
    reply: reviewsSchema,
  },
});
