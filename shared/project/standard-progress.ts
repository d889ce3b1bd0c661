import { theWorkflow } from '#shared/lib/roles.ts';
import { instantOn } from '#shared/lib/values/dates.ts';
import type { Head, Listing, OpenTask } from './model.ts';
import { detourFrom, straightPath } from './paths.ts';
import { type Stage, stages } from './stages.ts';

/** The first release had one plan and stored only the stage. These work out the tasks from that. */

const END_OF_WORK_HOUR = 17;

/** Who last moved the project on from each stage. */
export type PassedBy = Partial<Record<Stage, number>>;

export function standardOpenTasks(
  { stage, stageEntry, dueOn }: Pick<Listing, 'stage' | 'stageEntry' | 'dueOn'>,
  passedBy: PassedBy = {},
): OpenTask[] {
  const { owner } = stages[stage];
  if (!owner) return [];
  const task = detourFrom(stage) ?? stage;
  const dueAt = dueOn && instantOn(dueOn, END_OF_WORK_HOUR);
  const raisedBy = stages[task].exception === stage ? passedBy[task] : undefined;
  const except = raisedBy === undefined ? undefined : [raisedBy];
  return [{ task, stage, owner, entry: stageEntry, dueAt, raisedBy, except }];
}

export function standardFinished(stage: Stage, passedBy: PassedBy = {}): Head['finished'] {
  const endedAt = stage === 'SETTLED' ? 'PAID' : straightPath.findLast((each) => each in passedBy);
  const reached = stages[stage].owner ? (detourFrom(stage) ?? stage) : endedAt;
  const before = reached ? straightPath.slice(0, straightPath.indexOf(reached)) : [];
  return Object.fromEntries(before.map((each) => [each, { by: passedBy[each] ?? theWorkflow.id }]));
}
