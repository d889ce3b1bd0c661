import { invalid } from '#shared/lib/refusal.ts';
import type { Role } from '#shared/lib/roles.ts';
import { currentSignatures, signaturesRecord } from '#shared/project/current-signatures.ts';
import { type Context, type Project, type Writes, withWrites } from '#shared/project/model.ts';
import { isStaffStage, ownersOf, raisedFrom, sendBackTargets, stagesBetween } from '#shared/project/paths.ts';
import { remarkIn } from '#shared/project/remark.ts';
import type { Move } from '#shared/project/rule-types.ts';
import { type Stage, stageNames, stages } from '#shared/project/stages.ts';
import { advance, missingToAdvance } from './advance.ts';
import { frozenForms } from './open-forms.ts';
import { ruleOf } from './rulebook.ts';

/** The moves that every stage's owner has, built from the stage table and each stage's rule. */

function ownersWhere(holds: (stage: Stage) => boolean): Pick<Move, 'roles' | 'rolesAtAnyStage'> {
  return {
    roles: ({ head }): Role[] => (holds(head.stage) ? ownersOf(head.stage) : []),
    rolesAtAnyStage: ownersOf(...stageNames.filter(holds)),
  };
}

function raisedItThemselves({ head }: Project, { actor }: Context): string | undefined {
  const raiser = raisedFrom(head.stage);
  const isTheirOwn = raiser !== undefined && head.passedBy[raiser] === actor.id;
  return isTheirOwn ? 'You raised this exception, so another fund manager must rule on it.' : undefined;
}

/** Takes back each stage's approvals, latest first. */
function undo(project: Project, context: Context, target: Stage): Writes {
  const writes: Writes = {};
  for (const stage of stagesBetween(target, project.head.stage).reverse()) {
    const { signs, undo: undoStage } = ruleOf(stage);
    Object.assign(writes, undoStage?.(withWrites(project, writes), context));
    const current = currentSignatures(withWrites(project, writes).records);
    if (!signs || !current[signs.field]) continue;
    const { [signs.field]: _removed, ...others } = current;
    writes.signatures = signaturesRecord(others);
  }
  return writes;
}

export const stageMoves: Readonly<Record<string, Move>> = {
  advance: {
    ...ownersWhere(() => true),
    label: ({ head }) => ruleOf(head.stage).advanceLabel ?? (raisedFrom(head.stage) ? 'Allow it' : 'Send on'),
    whyNotThisPerson: (project, context) =>
      raisedItThemselves(project, context) ?? ruleOf(project.head.stage).whyNotThisPerson?.(project, context),
    missing: missingToAdvance,
    reason: ({ head }) => ruleOf(head.stage).reason,
    decide: (project, context, { input }) => advance(project, context, input),
  },

  raise: {
    ...ownersWhere((stage) => stages[stage].exception !== undefined),
    label: 'Raise an exception',
    reason: 'What the fund manager must rule on',
    decide: (project, context, { input }) => ({
      to: stages[project.head.stage].exception,
      writes: frozenForms(project, context, input, remarkIn(input)),
    }),
  },

  sendBack: {
    ...ownersWhere((stage) => isStaffStage(stage) && sendBackTargets(stage).length > 0),
    label: 'Send back',
    reason: 'What must be put right',
    whyNotThisPerson: raisedItThemselves,
    whyNotNow: (project) => ruleOf(project.head.stage).whyNotBack?.(project),
    decide: (project, context, { input }) => {
      const targets = sendBackTargets(project.head.stage);
      const to = targets.find((target) => target === (input.to ?? targets[0]));
      if (!to) throw invalid('to', `From here a project can go back only to ${targets.join(', ')}.`);
      return { to, writes: undo(project, context, to) };
    },
  },
};
