import { addWorkingDays } from '#shared/lib/values/calendar.ts';
import type { Context, Listing } from '#shared/project/model.ts';
import { type Stage, stages } from '#shared/project/stages.ts';

/** The points at which the applicant next hears from the fund. */
export const milestones = ['decision', 'agreements', 'conditions', 'payment'] as const;

export interface Outlook {
  milestone: (typeof milestones)[number] | null;
  expectedOn: string | null;
}

const milestoneAt: Partial<Record<Stage, Outlook['milestone']>> = {
  AWAITINGPROPOSALACCEPTANCE: 'decision',
  SIGNCONTRACTS: 'agreements',
  SIGNCONDITIONSOFDISBURSEMENT: 'conditions',
  PAID: 'payment',
};

/** When the applicant can expect to hear next, if every stage until then meets its target time. */
export function outlookOf(
  { stage, dueOn }: Pick<Listing, 'stage' | 'dueOn'>,
  { settings, today }: Pick<Context, 'settings' | 'today'>,
): Outlook {
  const daysAt = (each: Stage): number => settings.deadlines[each] ?? stages[each].days ?? 0;
  const { owner } = stages[stage];
  if (owner === undefined || owner === 'applicant') return { milestone: null, expectedOn: null };
  let days = dueOn === null ? daysAt(stage) : 0;
  let { next } = stages[stage];
  for (; next && stages[next].owner !== 'applicant'; next = stages[next].next) days += daysAt(next);
  const start = dueOn !== null && dueOn > today ? dueOn : today;
  return { milestone: (next && milestoneAt[next]) ?? null, expectedOn: addWorkingDays(start, days, settings.holidays) };
}
