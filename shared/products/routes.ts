import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { taskKeySchema } from '#shared/project/records.ts';
import { askingSchema, taskOwnerSchema } from '#shared/project/schemas.ts';

const offeredProductSchema = askingSchema.extend({
  /** What a new company uploads, for the first kind of order that the product serves. */
  documents: z.array(z.string()),
  plan: z.array(
    z.object({
      task: taskKeySchema,
      label: z.string(),
      owner: taskOwnerSchema,
      after: z.array(taskKeySchema),
      hours: z.number(),
    }),
  ),
  /** Working hours from submission, not counting the applicant's own time. */
  hoursToOffer: z.number(),
  hoursToPayment: z.number(),
  hoursADay: z.int(),
});

export type OfferedProduct = z.output<typeof offeredProductSchema>;

export const productRoutes = defineRoutes('meta', 'Products', {
  'GET /products': {
    summary: 'The products that are switched on, each with its documents and its usual way through.',
    who: 'public',
    reply: z.array(offeredProductSchema),
  },
});
