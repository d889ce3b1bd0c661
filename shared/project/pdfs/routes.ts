import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { actingStaffRoles, allRoles, staffRoles } from '#shared/lib/roles.ts';
import { failedPdfSchema, madePdfSchema } from './records.ts';

export const pdfRoutes = defineRoutes('projects', 'Generated documents', {
  'GET /projects/{id}/pdfs': {
    summary: 'Every PDF that was made for the project and that the caller may read, newest first.',
    who: allRoles,
    reply: z.array(madePdfSchema),
  },
  'GET /projects/{id}/pdfs/{key}': {
    summary: 'The latest PDF under one key. While `isWorking` is true, ask again: it may yet be made or replaced.',
    who: allRoles,
    reply: z.object({
      state: z.enum(['ready', 'preparing', 'failed', 'absent']),
      isWorking: z.boolean(),
      pdf: madePdfSchema.nullable(),
    }),
  },
  'GET /projects/{id}/failed-pdfs': {
    summary: 'The PDFs that could not be made.',
    who: staffRoles,
    reply: z.array(failedPdfSchema),
  },
  'POST /projects/{id}/failed-pdfs/retry': {
    summary: 'Has the workflow make every PDF that the project lacks.',
    who: actingStaffRoles,
    body: z.object({}),
    reply: z.object({}),
  },
});
