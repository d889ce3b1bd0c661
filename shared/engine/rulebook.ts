import { entriesOf } from '#shared/lib/objects.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { ConditionName, FactName, RuleName } from '#shared/products/plan.ts';
import type { OpenTask, Project, SideTask } from '#shared/project/model.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import { isOnDetour } from '#shared/project/progress.ts';
import type { EventRule, FeatureRules, Move, PassingRule, TaskRule, Timer } from '#shared/project/rule-types.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import { features } from './features.ts';

/** The features' rules, looked up by name. */

function gather<Rule>(
  tableOf: (feature: FeatureRules) => Partial<Record<string, Rule>> | undefined,
): Map<string, Rule> {
  const gathered = new Map<string, Rule>();
  for (const [name, rule] of features.flatMap((feature) => entriesOf(tableOf(feature) ?? {}))) {
    if (gathered.has(name)) throw new Error(`Two features define a rule for ${name}.`);
    gathered.set(name, rule);
  }
  return gathered;
}

const stageRules = gather<TaskRule>((feature) => feature.stages);

export const featureMoves: ReadonlyMap<string, Move> = gather<Move>((feature) => feature.moves);
export const eventRules: ReadonlyMap<string, EventRule> = gather<EventRule>((feature) => feature.events);
export const recordSections = gather((feature) => feature.sections);
export const prefills: NonNullable<FeatureRules['prefills']> = Object.assign(
  {},
  ...features.map((each) => each.prefills),
);

const ruling: TaskRule = { reason: 'Your ruling' };

export function ruleOf(task: TaskKey): TaskRule {
  const { stage } = taskOf(task);
  return stageRules.get(task) ?? stageRules.get(stage) ?? (raisedFrom(stage) ? ruling : {});
}

export function ruleAt(open: Pick<OpenTask, 'task' | 'stage'>): TaskRule {
  return ruleOf(isOnDetour(open) ? open.stage : open.task);
}

function lookUpIn<Name extends string, Rule>(table: ReadonlyMap<string, Rule>): (name: Name) => Rule {
  return (name) => {
    const found = table.get(name);
    if (!found) throw new Error(`A plan names ${name}, and no feature defines it.`);
    return found;
  };
}

export const passingRule = lookUpIn<RuleName, PassingRule>(gather((feature) => feature.passingRules));
export const condition = lookUpIn<ConditionName, (project: Project) => boolean>(
  gather((feature) => feature.conditions),
);
export const fact = lookUpIn<FactName, (project: Project) => unknown>(gather((feature) => feature.facts));

export function waitsOnApplicant(project: Project, task: OpenTask): boolean {
  return features.some((feature) => feature.waitsOnApplicant?.(project, task));
}

export function whyItCannotEnd(project: Project): string | undefined {
  return features.map((feature) => feature.whyItCannotEnd?.(project)).find(Boolean);
}

export function sideTasksOf(project: Project): SideTask[] {
  return features.flatMap((feature) => feature.sideTasks?.(project) ?? []);
}

export function timersOf(project: Project, settings: Settings): Timer[] {
  return project.head.removed ? [] : features.flatMap((feature) => feature.timers?.(project, settings) ?? []);
}

/** The timer that is due first, of those that have not fired. */
export function nextTimer(project: Project, settings: Settings): Timer | undefined {
  const waiting = timersOf(project, settings).filter((timer) => !project.head.firedTimers.includes(timer.key));
  return waiting.sort((a, b) => a.at.localeCompare(b.at))[0];
}
