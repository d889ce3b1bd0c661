import { implement } from '#functions/http/handlers.ts';
import { submitForm } from '#functions/project/forms.ts';
import { replyWith, submissionReply } from '#functions/project/replies.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { allowedExceptions } from '#shared/assessment/approval/allowed-exceptions.ts';
import type { Figures } from '#shared/assessment/approval/ballot.ts';
import { figuresOf } from '#shared/assessment/approval/figures.ts';
import { quorumFor } from '#shared/assessment/approval/quorum.ts';
import { approvalRoutes } from '#shared/assessment/approval/routes.ts';
import { currentSignOffs } from '#shared/assessment/sign-offs/records.ts';
import { mayEdit, visibleForm } from '#shared/engine/open-forms.ts';
import { assertMayRead } from '#shared/project/access.ts';
import type { Context, Project } from '#shared/project/model.ts';
import { whyNoQuorumToday } from './nobody-to-decide.ts';

function figuresToday(project: Project, context: Context): Figures | undefined {
  const { application, brief } = project.records;
  const amount = mayEdit(project, context, 'recommendation')
    ? visibleForm(project, context, 'recommendation').recommendedAmount
    : brief.fundReq || application.fundingAmount;
  return figuresOf({ application, analysis: visibleForm(project, context, 'analysis') }, amount, context);
}

export const approvalEndpoints = implement(approvalRoutes, {
  'POST /projects/submitfinancialanalysis/{id}': async (request) => {
    const submission = await submitForm(request, request.params.id, { kind: 'analysis', input: request.body });
    return submissionReply(submission, request.context, 'analysis');
  },

  'GET /projects/{id}/reviews': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    assertMayRead(project.head, context.actor, 'staff');
    const { ballot, signOffs } = project.records;
    const { motion, votes } = ballot;
    return replyWith(project, context, {
      signOffs: currentSignOffs(signOffs),
      exceptions: allowedExceptions(project.records),
      figures: motion?.figures ?? figuresToday(project, context) ?? null,
      motion,
      quorum: quorumFor(project, context),
      whyNoQuorum: await whyNoQuorumToday(project, context),
      votes,
    });
  },
});
