import { implement, type Reply } from '#functions/http/handlers.ts';
import type { Call } from '#functions/platform/context.ts';
import { pageOf } from '#functions/platform/query.ts';
import { type Edit, saveForm, submitForm } from '#functions/project/forms.ts';
import { formReplyOf, submissionReply } from '#functions/project/replies.ts';
import { openHead, openProject } from '#functions/store/projects/load.ts';
import { riskRoutes } from '#shared/assessment/risk/routes.ts';
import { mayEdit } from '#shared/engine/open-forms.ts';
import type { FormView } from '#shared/engine/views/project.ts';
import { refuseFaults } from '#shared/lib/refusal.ts';
import { isAt } from '#shared/project/progress.ts';

type Assessment = 'initialRisk' | 'finalRisk';
type Writing = Call & { params: { id: number }; body: Edit['input'] };

async function save(request: Writing, kind: Assessment): Promise<Reply<FormView<Assessment>>> {
  return formReplyOf(await saveForm(request, request.params.id, { kind, input: request.body }), request.context, kind);
}

/** What was sent is kept as a draft even when the stage's needs are unmet. */
async function saveAndAdvance(request: Writing, kind: Assessment): Promise<Reply<FormView<Assessment>>> {
  const { body } = request;
  const input = { ...body, comment: body.comment ?? body.qualitativeComment };
  const { project, missing } = await submitForm(request, request.params.id, { kind, input });
  refuseFaults('needs_unmet', missing);
  return formReplyOf(project, request.context, kind);
}

export const riskEndpoints = implement(riskRoutes, {
  'GET /projects/riskassessmentdetailsfetchinitial/{id}': async ({ params, context }) =>
    formReplyOf(await openProject(context, params.id), context, 'initialRisk'),
  'POST /projects/riskassessmentdetailsupdateinitial/{id}': (request) => save(request, 'initialRisk'),
  'POST /projects/riskassessmentdetailsupdateinitial/next/{id}': (request) => saveAndAdvance(request, 'initialRisk'),

  'GET /projects/riskassessmentdetailsfetchfinal/{id}': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    const reply = formReplyOf(project, context, 'finalRisk');
    const hasStarted = project.head.pointers.finalRisk || mayEdit(project, context, 'finalRisk');
    return hasStarted ? reply : { ...reply, body: { ...reply.body, ...project.records.initialRisk } };
  },
  'POST /projects/riskassessmentdetailsupdatefinal/{id}': (request) => save(request, 'finalRisk'),
  'POST /projects/riskassessmentdetailsupdatefinal/next/{id}': (request) => saveAndAdvance(request, 'finalRisk'),

  'GET /projects/riskmatrices/{id}': async ({ params, query, context }) => {
    const { body, etag } = formReplyOf(await openProject(context, params.id), context, 'riskMatrix');
    const rows = body.risks.map((risk, index) => ({ ...risk, id: index + 1, projectId: params.id }));
    const { entries, next } = pageOf(rows, query);
    return { body: entries, etag, next };
  },

  'POST /projects/riskmatrixsubmit/{id}': async (request) => {
    const { params, body, context } = request;
    const { head } = await openHead(context, params.id);
    if (!isAt(head, 'AWAITINGFINALRISK')) {
      return submissionReply(
        await submitForm(request, params.id, { kind: 'riskMatrix', input: body }),
        context,
        'riskMatrix',
      );
    }
    // The specification's body always holds both comments, and an empty one must not erase the manager's.
    const input = { ...body, InitialQualitativeComment: body.InitialQualitativeComment || undefined };
    return formReplyOf(await saveForm(request, params.id, { kind: 'riskMatrix', input }), context, 'riskMatrix');
  },
});
