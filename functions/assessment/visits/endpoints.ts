import { implement } from '#functions/http/handlers.ts';
import { submitForm } from '#functions/project/forms.ts';
import { pageOrPick } from '#functions/project/listings.ts';
import { submissionReply } from '#functions/project/replies.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { visitRoutes } from '#shared/assessment/visits/routes.ts';
import { formView, listingView } from '#shared/engine/views/project.ts';
import { isStaffOn } from '#shared/project/access.ts';
import { isAt } from '#shared/project/progress.ts';

export const visitEndpoints = implement(visitRoutes, {
  'GET /projects/vetting': async ({ query, context }) => {
    // On Side by side the visits are open while the project still shows a stage of screening.
    const lists = [projectLists.atStage('AWAITINGVETTING'), projectLists.inPhase('screening')];
    const { entries, next } = await pageOrPick(lists, query, 'AWAITINGVETTING');
    const others = entries.filter((listing) => isStaffOn(listing, context.actor));
    const projects = await Promise.all(others.map(({ id }) => openProject(context, id)));
    const waiting = projects.filter(({ head }) => isAt(head, 'AWAITINGVETTING'));
    return {
      body: waiting.map((project) => ({
        ...listingView(project.head, context.today),
        vetting: formView(project, context, 'vetting'),
      })),
      next,
    };
  },

  'POST /projects/submitvetting/{id}': async (request) => {
    const submission = await submitForm(request, request.params.id, {
      kind: 'vetting',
      input: request.body,
      mode: 'replace',
    });
    return submissionReply(submission, request.context, 'vetting');
  },
});
