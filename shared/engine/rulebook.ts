import { entriesOf } from '#shared/lib/objects.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Project, SideTask } from '#shared/project/model.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import type { EventRule, FeatureRules, Move, StageRule, Timer } from '#shared/project/rule-types.ts';
import type { Stage } from '#shared/project/stages.ts';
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

const stageRules = gather<StageRule>((feature) => feature.stages);

export const featureMoves: ReadonlyMap<string, Move> = gather<Move>((feature) => feature.moves);
export const eventRules: ReadonlyMap<string, EventRule> = gather<EventRule>((feature) => feature.events);
export const prefills: NonNullable<FeatureRules['prefills']> = Object.assign(
  {},
  ...features.map((each) => each.prefills),
);

const ruling: StageRule = { reason: 'Your ruling' };

export function ruleOf(stage: Stage): StageRule {
  return stageRules.get(stage) ?? (raisedFrom(stage) ? ruling : {});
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
