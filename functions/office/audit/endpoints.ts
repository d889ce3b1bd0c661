import { implement, pageReply } from '#functions/http/handlers.ts';
import { queryPage } from '#functions/platform/query.ts';
import { getItems } from '#functions/platform/table.ts';
import { accessLog } from '#functions/store/access-log.ts';
import { headKey } from '#functions/store/projects/keys.ts';
import { findUsers } from '#functions/store/users.ts';
import { listingView } from '#shared/engine/views/project.ts';
import { limits } from '#shared/lib/limits.ts';
import { theWorkflow } from '#shared/lib/roles.ts';
import type { LoggedAccess } from '#shared/office/audit/access-log.ts';
import { auditRoutes } from '#shared/office/audit/routes.ts';
import type { Listing } from '#shared/project/model.ts';
import { orderSelection, projectPack, selectionPack } from './packs.ts';
import { select } from './selection.ts';

export const auditEndpoints = implement(auditRoutes, {
  'GET /projectfiles/{id}': async (request) => ({
    body: await projectPack(request, request.params.id, request.query.again === 'true'),
  }),

  'GET /audit/key': async () => {
    const { publicKeyPem } = await import('./signing-key.ts');
    return { body: await publicKeyPem() };
  },

  'GET /audit/selection': async ({ query, context }) => {
    const { projects, ...rest } = await select(query, context);
    return {
      body: { ...rest, count: projects.length, projects: projects.slice(0, limits.largestPageSize).map(listingView) },
    };
  },

  'POST /audit/exports': async (request) => ({
    body: await orderSelection(request, request.body, () => request.newId('export')),
  }),

  'GET /audit/exports/{id}': async (request) => ({ body: await selectionPack(request, request.params.id) }),

  'GET /audit/log': async ({ query }) => {
    const page = await queryPage<LoggedAccess>(accessLog(query.kind), query);
    const [users, heads] = await Promise.all([
      findUsers(page.entries.flatMap(({ actorId, userId }) => [actorId, userId ?? actorId])),
      getItems<Listing>(page.entries.flatMap(({ projectId }) => (projectId ? [headKey(projectId)] : []))),
    ]);
    const names = new Map(users.map(({ id, profile }) => [id, profile.fullName])).set(theWorkflow.id, theWorkflow.name);
    const nameOf = (id?: number): string => (id === undefined ? '' : names.get(id) || `User ${id}`);
    return pageReply(page, (entry) => ({
      ...entry,
      actorName: nameOf(entry.actorId),
      userName: nameOf(entry.userId),
      projectNumber: heads.find((head) => head?.data.id === entry.projectId)?.data.projectNumber ?? '',
    }));
  },
});
