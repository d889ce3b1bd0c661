import { implement } from '#functions/http/handlers.ts';
import { replyWith } from '#functions/project/replies.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { exceptionsOf } from '#shared/assessment/screening/exceptions.ts';
import { flagsOf } from '#shared/assessment/screening/flags.ts';
import { screeningRoutes } from '#shared/assessment/screening/routes.ts';
import { shortTrackFor } from '#shared/assessment/screening/short-track.ts';
import { assertMayRead } from '#shared/project/access.ts';
import { stages } from '#shared/project/stages.ts';

export const screeningEndpoints = implement(screeningRoutes, {
  'GET /projects/{id}/screening': async ({ params, context }) => {
    const project = await openProject(context, params.id);
    assertMayRead(project.head, context.actor, 'staff');
    const isUndecided = stages[project.head.stage].phase === 'screening';
    return replyWith(project, context, {
      flags: flagsOf(project, context),
      isErased: project.records.erasure.at !== null,
      exceptions: exceptionsOf(project),
      shortTrack: isUndecided ? shortTrackFor(project, context.settings) : project.records.shortTrack,
    });
  },
});
