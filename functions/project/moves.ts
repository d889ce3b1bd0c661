import type { Call } from '#functions/platform/context.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { findUser } from '#functions/store/users.ts';
import { assertMayMake, decide, moveFor } from '#shared/engine/decide.ts';
import { formsAt, mayEdit } from '#shared/engine/open-forms.ts';
import { ruleOf } from '#shared/engine/rulebook.ts';
import { assertAsSeen } from '#shared/engine/seen.ts';
import { personOf } from '#shared/office/people/user.ts';
import { wrongStage } from '#shared/project/access.ts';
import type { Project } from '#shared/project/model.ts';
import type { Command } from '#shared/project/rule-types.ts';
import type { Stage } from '#shared/project/stages.ts';

/** Refuses if the caller's forms, or the records that the stage decides on, differ from what the caller saw. */
export function assertStageAsSeen(project: Project, { ifMatch, context }: Call): void {
  const { stage } = project.head;
  const open = formsAt(stage).filter((kind) => mayEdit(project, context, kind));
  assertAsSeen(project, ifMatch, [...open, ...(ruleOf(stage).reviews ?? [])]);
}

async function withManager(command: Command, from: Stage | undefined, today: string): Promise<Command> {
  const { projectManagerID } = command.input;
  const action = command.action === 'advance' && from === 'AWAITINGPM' ? 'assignManager' : command.action;
  if (action !== 'assignManager' || typeof projectManagerID !== 'number') return command;
  const user = await findUser(projectManagerID);
  return { ...command, action, manager: user && personOf(user, today) };
}

/**
 * `from` is the stage that the caller expects the project to be at: the one they saw, or the one their route is for.
 */
export async function makeMove(call: Call, id: number, given: Command, from?: Stage): Promise<Project> {
  const { context } = call;
  moveFor(context, given.action);
  const command = await withManager(given, from, context.today);
  return changeProject(call, id, (project) => {
    if (from && from !== project.head.stage) throw wrongStage(project.head);
    assertMayMake(project, context, command.action);
    assertStageAsSeen(project, call);
    return decide(project, context, command);
  });
}
