import { implement } from '#functions/http/handlers.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { openProject, openStored } from '#functions/store/projects/load.ts';
import { isOtherDatesStatement } from '#shared/money/ledger/statement.ts';
import { assertMayRead, mayRead } from '#shared/project/access.ts';
import type { Context, Project } from '#shared/project/model.ts';
import type { MadePdf } from '#shared/project/pdfs/records.ts';
import { pdfRoutes } from '#shared/project/pdfs/routes.ts';
import { retryPdfs } from '#shared/project/pdfs/rules.ts';
import { replyWith } from './replies.ts';

function readableBy({ head }: Project, { actor }: Context): (pdf: Pick<MadePdf, 'audience'>) => boolean {
  return ({ audience }) => mayRead(head, actor, audience);
}

export const pdfEndpoints = implement(pdfRoutes, {
  'GET /projects/{id}/pdfs': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    return replyWith(project, context, project.records.pdfs.made.filter(readableBy(project, context)).reverse());
  },

  'GET /projects/{id}/pdfs/{key}': async ({ params, context }) => {
    const { project, handledSeq } = await openStored(context, params.id);
    const { made, failed } = project.records.pdfs;
    const isAskedFor = (each: Pick<MadePdf, 'key' | 'audience'>): boolean =>
      each.key === params.key && readableBy(project, context)(each);
    const isWorking = handledSeq < project.head.seq;
    const hasFailed = failed.some(isAskedFor);
    // After a failure, an earlier PDF under the same key is out of date.
    const latest = hasFailed ? undefined : made.findLast(isAskedFor);
    const pdf = latest && !isOtherDatesStatement(project, latest) ? latest : null;
    const whenIdle = hasFailed ? 'failed' : 'absent';
    const withoutPdf = isWorking ? 'preparing' : whenIdle;
    return { body: { state: pdf ? 'ready' : withoutPdf, isWorking, pdf } };
  },

  'GET /projects/{id}/failed-pdfs': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    assertMayRead(project.head, context.actor, 'staff');
    return replyWith(project, context, project.records.pdfs.failed);
  },

  'POST /projects/{id}/failed-pdfs/retry': async (request) => {
    const { params, context } = request;
    const changed = await changeProject(request, params.id, ({ head }) => {
      assertMayRead(head, context.actor, 'staff');
      return retryPdfs;
    });
    return replyWith(changed, context, {});
  },
});
