import type { Settings } from '#shared/office/settings/schema.ts';
import type { OpenTask } from '#shared/project/model.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import { isRare, leavingOut, type Plan, type PlanTask } from './plan.ts';
import { hoursOf, targetOfTask } from './targets.ts';

/** Who does a task for a new client with a clean application. */
export function usualOwner({ task, byRule }: PlanTask): OpenTask['owner'] {
  return byRule && byRule !== 'knownClient' ? 'rule' : taskOf(task).owner;
}

/** The fund's own working hours on a task. Time that a rule, the workflow or the applicant takes is not counted. */
export function usualHours(row: PlanTask, settings: Settings): number {
  const owner = usualOwner(row);
  return owner === 'rule' || owner === 'workflow' || owner === 'applicant'
    ? 0
    : hoursOf(targetOfTask(row, settings), settings);
}

/** The way through for a project that needs no committee where a mandate will do, and draws once. */
export function usualPlan(plan: Plan): Plan {
  return leavingOut(plan, isRare);
}

export interface Chain {
  tasks: TaskKey[];
  hours: number;
}

/** The slowest run of tasks that must be over before `target` opens. */
export function longestChain(plan: Plan, target: TaskKey, hoursFor: (row: PlanTask) => number): Chain {
  const before = new Map<TaskKey, Chain>();
  const through = new Map<TaskKey, Chain>();
  for (const row of plan) {
    const chains = row.after.flatMap((task) => through.get(task) ?? []);
    const [slowest = { tasks: [], hours: 0 }] = chains.sort((a, b) => b.hours - a.hours);
    before.set(row.task, slowest);
    through.set(row.task, { tasks: [...slowest.tasks, row.task], hours: slowest.hours + hoursFor(row) });
  }
  return before.get(target) ?? { tasks: [], hours: 0 };
}

/** What a plan promises: the longest chain until the offer can be signed, and until the payment is released. */
export function promisesOf(plan: Plan, settings: Settings): { offer: Chain; payment: Chain } {
  const usual = usualPlan(plan);
  const until = (stage: string): Chain => {
    const target = usual.find(({ task }) => taskOf(task).stage === stage)?.task ?? 'PAID';
    return longestChain(usual, target, (row) => usualHours(row, settings));
  };
  return { offer: until('AWAITINGPROPOSALACCEPTANCE'), payment: until('AWIATINGPOP') };
}
