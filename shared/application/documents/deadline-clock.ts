import { addWorkingDays, workingDaysBetween } from '#shared/lib/values/calendar.ts';
import { type Change, type Context, type Project, withWrites } from '#shared/project/model.ts';
import { isStaffStage } from '#shared/project/paths.ts';
import type { Stage } from '#shared/project/stages.ts';
import { isUnanswered } from '#shared/project/unanswered.ts';
import { slotNames, slots } from './slots.ts';
import { currentVersion } from './state.ts';

const groupReviewedAt: Partial<Record<Stage, string>> = { APPOFFICER: 'contract', COMPOFFICER: 'company' };

/** Questions and refusals from an earlier stage do not stop this stage's clock. */
function waitsOnApplicant({ head, records }: Project): boolean {
  const hasQuestion = records.questions.asked.some((asked) => isUnanswered(asked) && asked.id > head.stageEntry.seq);
  const hasRefusal = slotNames.some((slot) => {
    const review = currentVersion(records.documents, slot)?.review;
    const isThisStages = slots[slot].group === groupReviewedAt[head.stage];
    return isThisStages && review?.decision === 'refused' && review.at >= head.stageEntry.at;
  });
  return hasQuestion || hasRefusal;
}

/** Makes a change also stop or restart the stage's clock. A restart extends the deadline by the working days lost. */
export function withClock<Made extends Omit<Change, 'action'>>(project: Project, context: Context, change: Made): Made {
  const { stage, dueOn } = project.head;
  if (!isStaffStage(stage)) return change;
  const { today, settings } = context;
  const waits = waitsOnApplicant(withWrites(project, change.writes));
  const { stopped } = project.records.clock;
  if (waits && dueOn !== null) {
    return { ...change, dueOn: null, writes: { ...change.writes, clock: { stopped: { on: today, dueOn } } } };
  }
  if (waits || dueOn !== null || !stopped) return change;
  const lost = workingDaysBetween(stopped.on, today, settings.holidays);
  return {
    ...change,
    dueOn: addWorkingDays(stopped.dueOn, lost, settings.holidays),
    writes: { ...change.writes, clock: { stopped: null } },
  };
}
