import { implement, pageReply } from '#functions/http/handlers.ts';
import { namesIn } from '#functions/office/changes/names.ts';
import { getItems } from '#functions/platform/table.ts';
import { accessPage } from '#functions/store/access-log.ts';
import { headKey } from '#functions/store/projects/keys.ts';
import { listingView } from '#shared/engine/views/project.ts';
import { limits } from '#shared/lib/limits.ts';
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
      body: {
        ...rest,
        count: projects.length,
        projects: projects.slice(0, limits.largestPageSize).map((head) => listingView(head, context.today)),
      },
    };
  },

  'POST /audit/exports': async (request) => ({
    body: await orderSelection(request, request.body, () => request.newId('export')),
  }),

  'GET /audit/exports/{id}': async (request) => ({ body: await selectionPack(request, request.params.id) }),

  'GET /audit/log': async ({ query }) => {
    const page = await accessPage(query);
    const [named, heads] = await Promise.all([
      namesIn(page.entries),
      getItems<Listing>(page.entries.flatMap(({ projectId }) => (projectId ? [headKey(projectId)] : []))),
    ]);
    return pageReply(page, (entry) => ({
      ...entry,
      actorName: named(entry.actorId).name,
      userName: entry.userId === undefined ? '' : named(entry.userId).name,
      projectNumber: heads.find((head) => head?.data.id === entry.projectId)?.data.projectNumber ?? '',
    }));
  },
});
