import { implement } from '#functions/http/handlers.ts';
import type { Call } from '#functions/platform/context.ts';
import { replyWith } from '#functions/project/replies.ts';
import { logAccess } from '#functions/store/access-log.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { loadUser } from '#functions/store/users.ts';
import { accountIn, accountRun, outcomeIn } from '#shared/assessment/checks/account-request.ts';
import { assertMayCheck, recordFindings, requestRuns } from '#shared/assessment/checks/changes.ts';
import { checkNames, providedChecks } from '#shared/assessment/checks/names.ts';
import { checkRoutes } from '#shared/assessment/checks/routes.ts';
import { accountTarget, runOf, targetOf } from '#shared/assessment/checks/subjects.ts';
import {
  accountCheckers,
  accountsIn,
  accountView,
  checkView,
  mayRecord,
  projectChecksView,
  verificationOf,
} from '#shared/assessment/checks/view.ts';
import { assertAsSeen } from '#shared/engine/seen.ts';
import { invalid, Refusal } from '#shared/lib/refusal.ts';
import { assertMayRead } from '#shared/project/access.ts';
import { officersFinding } from './evidence.ts';
import { projectToCheck, submittedProjectsOf } from './user-projects.ts';

function logRead(call: Call, userId: number, projectId?: number): Promise<void> {
  return logAccess(call, { kind: 'specialRead', what: 'read the check results', userId, projectId });
}

export const checkEndpoints = implement(checkRoutes, {
  'POST /verifyuser/{id}': async (request) => {
    const { params, body, context } = request;
    if ((await loadUser(params.id)).closedAt)
      throw new Refusal('conflict', 'Nobody is checked once their account is closed.');
    const projectId = body.projectId ?? (await projectToCheck(params.id, context));
    const changed = await changeProject(request, projectId, async (project) => {
      const { application } = project.records;
      if (project.head.userId !== params.id) throw invalid('projectId', 'This project belongs to someone else.');
      assertMayCheck(project, context, ['complianceOfficer']);
      assertAsSeen(project, request.ifMatch, ['checks', 'application']);
      const findings = checkNames.flatMap((check) =>
        body[check]
          ? officersFinding(project, context, targetOf(application, check), body[check], `${check}.evidence`)
          : [],
      );
      if (findings.length > 0) return recordFindings(project, context, await Promise.all(findings));
      const runs = providedChecks.map((check) => runOf(application, check));
      return requestRuns(project, runs);
    });
    await logRead(request, params.id, projectId);
    return replyWith(changed, context, verificationOf(changed));
  },

  'GET /verifications/{id}': async (request) => {
    const { params, context } = request;
    const listings = await submittedProjectsOf(params.id, context);
    const projects = await Promise.all(listings.map(({ id }) => openProject(context, id)));
    await logRead(request, params.id);
    return { body: verificationOf(...projects) };
  },

  'POST /verifybankaccount/{id}': async (request) => {
    const { params, body, context } = request;
    const changed = await changeProject(request, params.id, async (project) => {
      const { application } = project.records;
      assertMayCheck(project, context, accountCheckers);
      assertAsSeen(project, request.ifMatch, ['checks', 'application']);
      const outcome = outcomeIn(body);
      if (!outcome) return requestRuns(project, [accountRun(body, application)]);
      const target = accountTarget(accountIn(body, application));
      return recordFindings(project, context, [await officersFinding(project, context, target, outcome, 'evidence')]);
    });
    const account = accountIn(body, changed.records.application);
    const { result } = checkView(changed, accountTarget(account));
    return replyWith(changed, context, { ...accountView(changed, context, account), result });
  },

  'GET /projects/{id}/checks': async (request) => {
    const { params, context } = request;
    const project = await openProject(context, params.id);
    assertMayRead(project.head, context.actor, 'staff');
    const view = projectChecksView(project, context);
    if (view.details) await logRead(request, project.head.userId, params.id);
    return replyWith(project, context, view);
  },

  'GET /projects/{id}/accountchecks': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    assertMayRead(project.head, context.actor, 'staff');
    const accounts = accountsIn(project).map((account) => accountView(project, context, account));
    return replyWith(project, context, { accounts, mayRecord: mayRecord(project, context, accountCheckers) });
  },
});
