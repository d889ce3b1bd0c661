import { addWorkingDays, workingDaysBetween } from '#shared/lib/values/calendar.ts';
import { dateAt, instantOn } from '#shared/lib/values/dates.ts';
import { addWorkingHours, hoursADay, workingHoursBetween } from '#shared/lib/values/working-hours.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import { taskOf } from '#shared/project/task-table.ts';
import type { PlanTask } from './plan.ts';

/** Whole days run to the close of a working day, whenever the task opened. Hours run from that moment. */
export type Target = { wholeDays: number } | { hours: number };

/** `stage` differs from the task's own while it waits for a ruling, which has a target of its own. */
export function targetOfTask(row: PlanTask, settings: Settings, stage: Stage = taskOf(row.task).stage): Target | null {
  const hours = row.hours ?? (row.days === undefined ? undefined : row.days * hoursADay(settings));
  if (hours !== undefined && stage === taskOf(row.task).stage) return { hours };
  const wholeDays = settings.deadlines[stage] ?? stages[stage].days;
  return wholeDays === undefined ? null : { wholeDays };
}

export function hoursOf(target: Target | null, settings: Settings): number {
  if (!target) return 0;
  return 'hours' in target ? target.hours : target.wholeDays * hoursADay(settings);
}

export function deadlineFrom(start: string, target: Target, settings: Settings): string {
  if ('hours' in target) return addWorkingHours(start, target.hours, settings);
  return instantOn(addWorkingDays(dateAt(start), target.wholeDays, settings.holidays), settings.workingHours.to);
}

/** The time between two instants, in the target's own unit. */
export function timeBetween(from: string, to: string, like: Target, settings: Settings): Target {
  return 'hours' in like
    ? { hours: workingHoursBetween(from, to, settings) }
    : { wholeDays: workingDaysBetween(dateAt(from), dateAt(to), settings.holidays) };
}
