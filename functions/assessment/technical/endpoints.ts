import { implement } from '#functions/http/handlers.ts';
import { saveForm, submitForm } from '#functions/project/forms.ts';
import { formReplyOf, submissionReply } from '#functions/project/replies.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { technicalRoutes } from '#shared/assessment/technical/routes.ts';

const kind = 'brief';

export const technicalEndpoints = implement(technicalRoutes, {
  'GET /projects/projectbrief/{id}': async ({ params, context }) =>
    formReplyOf(await openProject(context, params.id), context, kind),

  'POST /users/projectupdatebrief': async (request) =>
    formReplyOf(await saveForm(request, request.body.projectId, { kind, input: request.body }), request.context, kind),

  'POST /users/submitprojectbrief/{id}': async (request) =>
    submissionReply(await submitForm(request, request.params.id, { kind, input: request.body }), request.context, kind),
});
