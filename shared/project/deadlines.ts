import { roleLabels } from '#shared/lib/roles.ts';
import { addWorkingDays } from '#shared/lib/values/calendar.ts';
import { formatDate, instantOn } from '#shared/lib/values/dates.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Head, Project, ProjectEvent } from './model.ts';
import { isStaffStage } from './paths.ts';
import type { EventRule, Notice, Timer } from './rule-types.ts';
import { stages } from './stages.ts';

export const START_OF_WORK_HOUR = 8;

/** While the clock is stopped, timers get this date. Removing them would let one fire again after the restart. */
const NEVER = '9999-12-31T00:00:00.000Z';

/** A reminder on the morning that a task is due, and an escalation on the next working morning. */
export function deadlineTimers({ head }: Project, { holidays }: Settings): Timer[] {
  if (!isStaffStage(head.stage)) return [];
  const { dueOn } = head;
  const timer = (action: string, daysLate: number): Timer => ({
    key: `${action}:${head.stageEntry.seq}`,
    at: dueOn ? instantOn(addWorkingDays(dueOn, daysLate, holidays), START_OF_WORK_HOUR) : NEVER,
    change: () => ({ action, subject: dueOn ?? undefined }),
  });
  return [timer('remind', 0), timer('escalate', 1)];
}

export function nameOf({ summary }: Head): string {
  return `${summary.businessName}: ${summary.projectName}`;
}

function ownerOf({ to }: ProjectEvent): keyof typeof roleLabels {
  const { owner } = stages[to];
  return owner && owner !== 'workflow' ? owner : 'fundManager';
}

function whileWaiting(write: (event: ProjectEvent, task: string) => Notice): EventRule['notices'] {
  return (event, { head }) => {
    const task = `“${stages[event.to].label}” for ${nameOf(head)}`;
    return head.stageEntry.seq < event.seq ? [write(event, task)] : [];
  };
}

export const deadlineEvents: Readonly<Record<string, EventRule>> = {
  remind: {
    sentence: (event) => `reminded the ${roleLabels[ownerOf(event)].toLowerCase()} of “${stages[event.to].label}”`,
    notices: whileWaiting((event, task) => ({
      to: ownerOf(event),
      subject: `Reminder: ${stages[event.to].label}`,
      paragraphs: [`${task} is due on ${formatDate(event.subject ?? '')}.`],
    })),
  },
  escalate: {
    sentence: (event) => `told the fund manager that “${stages[event.to].label}” is overdue`,
    notices: whileWaiting((event, task) => ({
      to: 'fundManager',
      subject: `Overdue: ${stages[event.to].label}`,
      paragraphs: [
        `${task} was due on ${formatDate(event.subject ?? '')}.`,
        `It is waiting for the ${roleLabels[ownerOf(event)].toLowerCase()}.`,
      ],
    })),
  },
};
