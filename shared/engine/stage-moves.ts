import { invalid } from '#shared/lib/refusal.ts';
import type { Role } from '#shared/lib/roles.ts';
import { planOf } from '#shared/products/plan-of.ts';
import { sendBackTargets } from '#shared/products/send-back.ts';
import { rolesFor } from '#shared/project/access.ts';
import type { Context, OpenTask, Project } from '#shared/project/model.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import { isStaffTask } from '#shared/project/progress.ts';
import { remarkIn } from '#shared/project/remark.ts';
import type { Move, TaskRule } from '#shared/project/rule-types.ts';
import { stages } from '#shared/project/stages.ts';
import { taskKeys, taskOf } from '#shared/project/task-table.ts';
import { advance, meantTask, missingToAdvance } from './advance.ts';
import { frozenForms } from './open-forms.ts';
import { ruleAt } from './rulebook.ts';

/** The moves that every task's owner has, built from the task's rule. */

type Owned = Pick<OpenTask, 'owner' | 'stage'>;

function ownersWhere(holds: (task: Owned) => boolean): Pick<Move, 'roles' | 'rolesAtAnyStage'> {
  return {
    roles: (_project, task): Role[] => (task && holds(task) ? rolesFor(task) : []),
    rolesAtAnyStage: [...new Set(taskKeys.map(taskOf).filter(holds).flatMap(rolesFor))],
  };
}

function ruleIn(task: OpenTask | undefined): TaskRule {
  return task ? ruleAt(task) : {};
}

function raisedItThemselves(_project: Project, { actor }: Context, task?: OpenTask): string | undefined {
  return task?.raisedBy === actor.id
    ? 'You raised this exception, so another fund manager must rule on it.'
    : undefined;
}

export function targetsBehind({ head, records }: Project, task?: OpenTask): ReturnType<typeof sendBackTargets> {
  return task ? sendBackTargets(planOf(records), head.finished, task) : [];
}

const staffOwners = ownersWhere(isStaffTask);

export const stageMoves: Readonly<Record<string, Move>> = {
  advance: {
    ...ownersWhere(() => true),
    label: (_project, task) => ruleIn(task).advanceLabel ?? (task && raisedFrom(task.stage) ? 'Allow it' : 'Send on'),
    whyNotThisPerson: (project, context, task) =>
      raisedItThemselves(project, context, task) ?? ruleIn(task).whyNotThisPerson?.(project, context),
    missing: missingToAdvance,
    reason: (_project, task) => ruleIn(task).reason,
    decide: (project, context, { input }, task) => advance(project, context, input, task),
  },

  raise: {
    ...ownersWhere(({ stage }) => stages[stage].exception !== undefined),
    label: 'Raise an exception',
    reason: 'What the fund manager must rule on',
    decide: (project, context, { input }, named) => {
      const open = meantTask(project, context, named);
      const writes = frozenForms(project, context, open, input, remarkIn(input));
      return { task: open.task, to: stages[open.stage].exception, writes };
    },
  },

  sendBack: {
    ...staffOwners,
    roles: (project, task) => (targetsBehind(project, task).length > 0 ? staffOwners.roles(project, task) : []),
    label: 'Send back',
    reason: 'What must be put right',
    whyNotThisPerson: raisedItThemselves,
    whyNotNow: (project, _context, task) => ruleIn(task).whyNotBack?.(project),
    decide: (project, _context, { input }, task) => {
      const targets = targetsBehind(project, task).map(({ stage }) => stage);
      const to = targets.find((target) => target === (input.to ?? targets[0]));
      if (!to) throw invalid('to', `From here a project can go back only to ${targets.join(', ')}.`);
      return { task: task?.task, to, sendsBack: true };
    },
  },
};
