import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { instant, pageQuery } from '#shared/lib/api/scalars.ts';
import { allRoles } from '#shared/lib/roles.ts';

const noticeSchema = z.object({
  id: z.string(),
  at: instant,
  subject: z.string(),
  paragraphs: z.array(z.string()),
  /** Where on the site it leads. */
  path: z.string(),
  projectNumber: z.string(),
  read: z.boolean(),
});

export type NoticeView = z.output<typeof noticeSchema>;

export const noticeRoutes = defineRoutes('accounts', 'Notices', {
  'GET /notices': {
    summary: 'What the caller has been told, newest first.',
    who: allRoles,
    query: pageQuery,
    reply: z.array(noticeSchema),
  },
  'POST /notices/read': {
    summary: "Marks the caller's notices as read, up to and including `upTo`.",
    who: allRoles,
    body: z.object({ upTo: z.iso.datetime('This must be an instant in ISO 8601.') }),
    reply: z.object({ upTo: instant }),
  },
});
