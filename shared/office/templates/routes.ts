import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { instant, personRef, text } from '#shared/lib/api/scalars.ts';
import { staffRoles } from '#shared/lib/roles.ts';
import { blocksSchema } from '#shared/project/pdfs/block-schema.ts';

const stamp = z.object({ by: personRef, at: instant });

const LONGEST_TEMPLATE = 40_000;

const wording = z.string().max(LONGEST_TEMPLATE, 'A template can have at most 40 000 characters.');

const templateView = z.object({
  name: z.string(),
  title: z.string(),
  revision: z.int(),
  saved: stamp.nullable(),
});

const wholeTemplate = templateView.extend({
  wording: z.string(),
  approvalId: z.int().nullable().describe('The new wording that waits for a second person, if any.'),
  standardWording: z.string(),
  placeholders: z.array(z.object({ name: z.string(), label: z.string() })),
  earlier: z.array(stamp.extend({ revision: z.int(), wording: z.string() })),
});

export type WholeTemplate = z.output<typeof wholeTemplate>;

export const templateRoutes = defineRoutes('projects', 'Templates', {
  'GET /templates': {
    summary: 'The documents whose wording the fund edits.',
    who: staffRoles,
    reply: z.array(templateView),
  },
  'GET /templates/{name}': {
    summary: 'One template, with its placeholders and its latest earlier revisions.',
    who: staffRoles,
    reply: wholeTemplate,
  },
  'POST /templates/{name}': {
    summary:
      'Saves a new revision, for documents made from now on. Where the second person is on, it waits as `approvalId`. An unknown placeholder is refused.',
    who: ['administrator'],
    body: z.object({ wording, revision: z.int().optional() }),
    reply: wholeTemplate,
  },
  'POST /templates/{name}/preview': {
    summary: 'This wording filled with invented values, and what would stop it from being saved.',
    who: staffRoles,
    body: z.object({ wording }),
    reply: z.object({ blocks: blocksSchema, problems: z.array(text) }),
  },
});
