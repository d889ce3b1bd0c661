import { invalid, Refusal, refuseFaults } from '#shared/lib/refusal.ts';
import { holdsAny } from '#shared/lib/roles.ts';
import { actsAs, notTheirs, wrongStage } from '#shared/project/access.ts';
import type { Change, Context, Project } from '#shared/project/model.ts';
import { sendBackTargets } from '#shared/project/paths.ts';
import { remarkIn } from '#shared/project/remark.ts';
import type { Command, Move } from '#shared/project/rule-types.ts';
import type { Action } from '#shared/project/schemas.ts';
import { stages } from '#shared/project/stages.ts';
import { signatureField } from './advance.ts';
import { projectMoves } from './project-moves.ts';
import { featureMoves } from './rulebook.ts';
import { stageMoves } from './stage-moves.ts';

const moves: ReadonlyMap<string, Move> = new Map([
  ...Object.entries({ ...stageMoves, ...projectMoves }),
  ...featureMoves,
]);

export const moveNames: readonly string[] = [...moves.keys()];

function reasonLabel(move: Move, project: Project): string | undefined {
  return typeof move.reason === 'function' ? move.reason(project) : move.reason;
}

/** Finds the move, and refuses an actor whose roles cannot make it at any stage. */
export function moveFor(context: Context, action: string): Move {
  const move = moves.get(action);
  if (!move) throw invalid('action', `The action must be one of: ${moveNames.join(', ')}.`);
  if (!holdsAny(context.actor, move.rolesAtAnyStage))
    throw new Refusal('not_allowed', 'Your roles do not allow this action.');
  return move;
}

export function assertMayMake(project: Project, context: Context, action: string): void {
  const move = moveFor(context, action);
  const roles = move.roles(project);
  if (roles.length === 0) throw wrongStage(project.head);
  const whyNotNow = move.whyNotNow?.(project, context);
  if (whyNotNow) throw new Refusal('conflict', whyNotNow);
  if (!actsAs(project.head, context.actor, ...roles)) throw notTheirs(project.head, context.actor, roles);
  const whyNotThisPerson = move.whyNotThisPerson?.(project, context);
  if (whyNotThisPerson) throw new Refusal('needs_another_person', whyNotThisPerson);
}

/** What a person's command changes, or a refusal. */
export function decide(project: Project, context: Context, command: Command): Change {
  assertMayMake(project, context, command.action);
  const move = moveFor(context, command.action);
  const reason = remarkIn(command.input);
  // `advance` checks its own needs, because the command's fields may supply what is missing.
  if (command.action !== 'advance') {
    const asked = reasonLabel(move, project);
    if (asked && !reason) throw invalid('reason', `${asked}: Fill this in.`);
    refuseFaults('needs_unmet', move.missing?.(project, context) ?? []);
  }
  return { action: command.action, reason: reason || undefined, ...move.decide(project, context, command) };
}

/** The actor's buttons. An action that someone else must take is still listed, with the reason under `missing`. */
export function actionsFor(project: Project, context: Context): Action[] {
  const offered = [...moves].filter(
    ([, move]) => actsAs(project.head, context.actor, ...move.roles(project)) && !move.whyNotNow?.(project, context),
  );
  return offered.map(([action, move]) => {
    const whyNotThisPerson = move.whyNotThisPerson?.(project, context);
    return {
      action,
      label: typeof move.label === 'function' ? move.label(project) : move.label,
      missing: whyNotThisPerson
        ? [{ field: 'person', message: whyNotThisPerson }]
        : (move.missing?.(project, context) ?? []),
      reasonLabel: reasonLabel(move, project),
      signatureField: action === 'advance' ? signatureField(project, context) : undefined,
      targets:
        action === 'sendBack'
          ? sendBackTargets(project.head.stage).map((stage) => ({ stage, label: stages[stage].label }))
          : undefined,
    };
  });
}
