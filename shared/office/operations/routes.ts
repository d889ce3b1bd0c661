import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { instant, text } from '#shared/lib/api/scalars.ts';

const stuckWork = z.object({
  /** Names the work, for a retry. */
  key: z.string(),
  what: z.string(),
  projectId: z.int().nullable(),
  attempts: z.int(),
  nextTryAt: instant,
});

export type StuckWork = z.output<typeof stuckWork>;

export const operationRoutes = defineRoutes('accounts', 'Operations', {
  'GET /workflow/stuck': {
    summary: 'Up to 100 pieces of work that the workflow has tried more than once without finishing.',
    who: ['administrator'],
    reply: z.array(stuckWork),
  },
  'POST /workflow/retry': {
    summary: 'Tries a stuck piece of work now, without waiting for its next turn.',
    who: ['administrator'],
    body: z.object({ key: text }),
    reply: z.object({ started: z.literal(true) }),
  },
});
