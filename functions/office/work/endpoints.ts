import * as z from 'zod';
import { implement, pageReply, type Reply } from '#functions/http/handlers.ts';
import { readCursor, writeCursor } from '#functions/platform/query.ts';
import { changesPage } from '#functions/project/history.ts';
import { replyWith } from '#functions/project/replies.ts';
import { logAccess } from '#functions/store/access-log.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { addNote, editNote, pageOfNotes } from '#shared/office/work/notes.ts';
import type { Note } from '#shared/office/work/records.ts';
import { workRoutes } from '#shared/office/work/routes.ts';
import { assertMayRead } from '#shared/project/access.ts';
import type { Context, Project } from '#shared/project/model.ts';
import { exportProjects } from './export.ts';
import { findProjects } from './find-projects.ts';
import { workListing } from './heads.ts';
import { myWork } from './my-work.ts';
import { findApplicants, managersWithLoad } from './people.ts';
import { pipeline } from './pipeline.ts';
import { planView } from './plan.ts';

function notesReply(project: Project, context: Context, cursor?: string): Reply<Note[]> {
  assertMayRead(project.head, context.actor, 'staff');
  const { notes, next } = pageOfNotes(project, cursor ? readCursor(cursor, z.int()) : undefined);
  return { ...replyWith(project, context, notes), next: next && writeCursor(next.id) };
}

export const workEndpoints = implement(workRoutes, {
  'GET /projects/{id}/notes': async ({ params, query, context }) =>
    notesReply(await openProject(context, params.id), context, query.cursor),

  'POST /projects/{id}/notes': async (request) => {
    const { params, body, context } = request;
    return notesReply(
      await changeProject(request, params.id, (project) => addNote(project, context, body.text)),
      context,
    );
  },

  'POST /projects/{id}/notes/{noteId}': async (request) => {
    const { params, body, context } = request;
    const changed = await changeProject(request, params.id, (project) =>
      editNote(project, context, params.noteId, body.text),
    );
    return notesReply(changed, context);
  },

  'GET /projects/{id}/changes': async ({ params, query, context }) => {
    const project = await openProject(context, params.id);
    const { entries, next } = await changesPage(project, context, query);
    return { ...replyWith(project, context, entries), next };
  },

  'GET /projects/{id}/plan': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    assertMayRead(project.head, context.actor, 'staff');
    return replyWith(project, context, await planView(project, context));
  },

  'GET /desk/work': async ({ query, context }) => pageReply(await myWork(context, query), (item) => item),

  'GET /desk/pipeline': async ({ query, context }) => ({ body: await pipeline(query, context) }),

  'GET /desk/products': async ({ context }) => ({ body: context.settings.products }),

  'GET /desk/projects': async ({ query, context }) =>
    pageReply(await findProjects(query, query, context), (listing) => workListing(listing, context)),

  'GET /desk/export': async (request) => {
    const { query, context } = request;
    const body = await exportProjects(query, context);
    await logAccess(request, { kind: 'export', what: 'exported the list of projects' });
    return { body, fileName: `projects-${context.today}.csv` };
  },

  'GET /desk/managers': async ({ context }) => ({ body: await managersWithLoad(context.today) }),

  'GET /desk/applicants': async ({ query, context }) => ({ body: await findApplicants(query.q, context.today) }),
});
