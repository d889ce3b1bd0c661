import type { Call } from '#functions/platform/context.ts';
import type { Submission } from '#functions/project/forms.ts';
import { makeMove } from '#functions/project/moves.ts';
import { subcommand } from '#functions/store/projects/change.ts';
import { meantTask, missingWith } from '#shared/engine/advance.ts';
import type { Project } from '#shared/project/model.ts';
import { applicationStages } from '#shared/project/paths.ts';
import type { Stage } from '#shared/project/stages.ts';

/**
 * Advances through each section of the application up to and including `last`, and stops if one is incomplete. Only
 * `last` gets `input`.
 */
export async function submitThrough(
  call: Call,
  project: Project,
  last: Stage,
  input: Readonly<Record<string, unknown>> = {},
): Promise<Submission> {
  const { id, stage } = project.head;
  if (!applicationStages.slice(0, applicationStages.indexOf(last) + 1).includes(stage)) return { project, missing: [] };
  const given = stage === last ? input : {};
  if (missingWith(project, call.context, given).length > 0) {
    const asIfLast = { ...meantTask(project, call.context), task: last, stage: last };
    return { project, missing: missingWith(project, call.context, input, asIfLast) };
  }
  // If-Match was checked before the first move. Each move changes the project, so it must not be checked again.
  const move = { ...subcommand(call, stage), ifMatch: undefined };
  return submitThrough(call, await makeMove(move, id, { action: 'advance', input: given }, stage), last, input);
}
