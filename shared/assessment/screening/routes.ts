import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { staffRoles } from '#shared/lib/roles.ts';
import { stageSchema } from '#shared/project/records.ts';
import { flagTitles, otherProjectSchema } from './records.ts';

const flag = z.object({
  /** Also the name of the field that takes the comment, in the `screening` form or with `advance`. */
  code: z.enum(keysOf(flagTitles)),
  title: z.string(),
  reason: z.string(),
  projects: z.array(otherProjectSchema),
  comment: z.string(),
});

export type Flag = z.output<typeof flag>;

const words = z.object({ by: z.string(), text: z.string() });

export const screeningRoutes = defineRoutes('projects', 'Screening', {
  'GET /projects/{id}/screening': {
    summary: "The project's flags with their reasons, its exceptions with their rulings, and its short track.",
    who: staffRoles,
    reply: z.object({
      flags: z.array(flag),
      isErased: z.boolean().describe('The answers have been erased, so there is nothing to raise a flag on.'),
      exceptions: z.array(
        z.object({
          id: z.int(),
          stage: stageSchema,
          raised: words,
          ruling: words.extend({ action: z.string() }).nullable(),
        }),
      ),
      /** Until the documents are signed off, this is worked out from today's settings. */
      shortTrack: z.object({ skips: z.array(stageSchema), why: z.string() }),
    }),
  },
});
