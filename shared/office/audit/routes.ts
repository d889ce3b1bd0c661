import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { instant, pageQuery } from '#shared/lib/api/scalars.ts';
import { checkRoles } from '#shared/lib/roles.ts';
import { projectListingSchema } from '#shared/project/schemas.ts';
import { accessKindSchema, loggedAccessSchema } from './access-log.ts';
import { logRoles } from './roles.ts';
import { criteriaSchema } from './selection.ts';

const packStatus = z.object({
  status: z.enum(['building', 'ready', 'failed']),
  /** A signed link that works for five minutes. */
  url: z.string().nullable(),
  /** From 0 to 100. */
  progress: z.int(),
  size: z.int().nullable(),
  madeAt: instant.nullable(),
  /** Why it failed. */
  problems: z.array(z.string()),
});

export type PackStatus = z.output<typeof packStatus>;

export const auditRoutes = defineRoutes('audit', 'Audit', {
  'GET /projectfiles/{id}': {
    summary: "The project's audit pack. Ask again until it is ready, or has failed; `again` retries a failed one",
    // Applicants never get a pack. They are listed so that another person's project gives "not found", as on other
    // routes.
    who: [...checkRoles, 'applicant'],
    query: z.object({ again: z.enum(['true', 'false']).optional() }),
    reply: packStatus,
    secretReply: true,
  },
  'GET /audit/key': {
    summary: 'The PEM public key that signs audit packs',
    who: 'public',
    reply: { contentType: 'application/x-pem-file' },
  },
  'GET /audit/selection': {
    summary: 'Chooses projects by period, stage or a repeatable random sample, and lists the first 500',
    who: checkRoles,
    query: criteriaSchema,
    reply: z.object({
      description: z.string(),
      population: z.int(),
      count: z.int(),
      projects: z.array(projectListingSchema),
    }),
  },
  'POST /audit/exports': {
    summary: 'Starts one pack of all the projects that the criteria choose',
    who: checkRoles,
    status: 201,
    body: criteriaSchema,
    reply: z.object({ id: z.int(), projectIds: z.array(z.int()) }),
  },
  'GET /audit/exports/{id}': {
    summary: 'A pack of several projects. Ask again until it is ready, or has failed',
    who: checkRoles,
    reply: packStatus,
    secretReply: true,
  },
  'GET /audit/log': {
    summary: 'Exports, reads of special information, and changes to roles and settings, newest first',
    who: logRoles,
    query: pageQuery.extend({ kind: accessKindSchema.optional() }),
    reply: z.array(
      loggedAccessSchema.extend({ actorName: z.string(), userName: z.string(), projectNumber: z.string() }),
    ),
  },
});
