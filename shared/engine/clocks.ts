import { instantOn } from '#shared/lib/values/dates.ts';
import type { PlanTask } from '#shared/products/plan.ts';
import { deadlineFrom, targetOfTask, timeBetween } from '#shared/products/targets.ts';
import type { Context, OpenTask, Project } from '#shared/project/model.ts';
import { isStaffTask } from '#shared/project/progress.ts';
import { waitsOnApplicant } from './rulebook.ts';

/** The first release kept the one stopped clock in a record. */
function stoppedBefore({ records }: Project, { settings }: Context): OpenTask['stopped'] {
  const { stopped } = records.clock;
  return stopped ? { at: instantOn(stopped.on), dueAt: instantOn(stopped.dueOn, settings.workingHours.to) } : undefined;
}

/** Stops a task's clock while it waits for the applicant. A restart extends the deadline by the working time lost. */
export function withClock(open: OpenTask, row: PlanTask, project: Project, context: Context): OpenTask {
  const { now, settings } = context;
  const target = targetOfTask(row, settings, open.stage);
  if (!target || !isStaffTask(open)) return open;
  if (waitsOnApplicant(project, open))
    return open.dueAt === null ? open : { ...open, dueAt: null, stopped: { at: now, dueAt: open.dueAt } };
  const stopped = open.dueAt === null && (open.stopped ?? stoppedBefore(project, context));
  if (!stopped) return open;
  const lost = timeBetween(stopped.at, now, target, settings);
  return { ...open, dueAt: deadlineFrom(stopped.dueAt, lost, settings), stopped: undefined };
}
