import * as z from 'zod';
import { date, instant } from '#shared/lib/api/scalars.ts';
import { dateAt, daysBetween, instantOn, timeAt } from '#shared/lib/values/dates.ts';
import type { Context, Listing, OpenTask } from '#shared/project/model.ts';
import { isStaffTask, labelOfTask, ownerLabel } from '#shared/project/progress.ts';
import { taskKeySchema } from '#shared/project/records.ts';
import { taskOwnerSchema } from '#shared/project/schemas.ts';

type Now = Pick<Context, 'now' | 'today' | 'settings'>;

const HOUR_MS = 3_600_000;

const deadlineSchema = z.object({
  on: date,
  /** As "14:30". Null if the task is due at the close of the day. */
  time: z.string().nullable(),
  /** Negative while there are days left. */
  daysLate: z.int(),
  isOverdue: z.boolean(),
});

/** An open task as lists show it. The server works out its age and lateness, because a device's clock can be wrong. */
export const openTaskSchema = z.object({
  task: taskKeySchema,
  label: z.string(),
  owner: taskOwnerSchema,
  /** Whom it waits for, in words. */
  holder: z.string(),
  since: instant,
  hoursOpen: z.int(),
  deadline: deadlineSchema.nullable(),
  /** Its clock is stopped until the applicant answers. */
  isPaused: z.boolean(),
});

export type OpenTaskView = z.output<typeof openTaskSchema>;

/** Whether staff are late with it. An applicant's own deadline is not the fund's backlog. */
export function isOverdue(open: OpenTask, now: string): boolean {
  return isStaffTask(open) && open.dueAt !== null && open.dueAt < now;
}

function deadlineOf(dueAt: string, { now, today, settings }: Now): OpenTaskView['deadline'] {
  const on = dateAt(dueAt);
  const time = dueAt === instantOn(on, settings.workingHours.to) ? null : timeAt(dueAt);
  return { on, time, daysLate: daysBetween(on, today), isOverdue: dueAt < now };
}

export function openTaskView({ summary }: Pick<Listing, 'summary'>, open: OpenTask, context: Now): OpenTaskView {
  const { task, owner, entry, dueAt } = open;
  return {
    task,
    label: labelOfTask(open),
    owner,
    holder: (owner === 'projectManager' && summary.projectManagerName) || ownerLabel(owner),
    since: entry.at,
    hoursOpen: Math.max(0, Math.floor((Date.parse(context.now) - Date.parse(entry.at)) / HOUR_MS)),
    deadline: dueAt === null ? null : deadlineOf(dueAt, context),
    isPaused: dueAt === null && isStaffTask(open),
  };
}

export function openTaskViews(listing: Listing, context: Now): OpenTaskView[] {
  return listing.openTasks.map((open) => openTaskView(listing, open, context));
}
