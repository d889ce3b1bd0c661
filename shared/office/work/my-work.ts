import type { Person } from '#shared/lib/roles.ts';
import { daysBetween } from '#shared/lib/values/dates.ts';
import { actsAs, ownsStage } from '#shared/project/access.ts';
import type { Context, Head, Listing, SideTask } from '#shared/project/model.ts';
import { isStaffStage, raisedFrom } from '#shared/project/paths.ts';

export function daysLate(dueOn: string | null, today: string): number | null {
  return dueOn === null ? null : daysBetween(dueOn, today);
}

/** Voting is the committee stage's own work, so it is not listed again as a side task. */
function isPartOfStage({ kind }: SideTask): boolean {
  return kind === 'vote';
}

export function sideTasksFor(project: Listing, person: Person): SideTask[] {
  return project.sideTasks.filter(
    (task) =>
      task.role !== 'applicant' &&
      !isPartOfStage(task) &&
      actsAs(project, person, task.role) &&
      !task.except?.includes(person.id),
  );
}

/**
 * Whether the stage is in this person's work list. It leaves once they vote, and returns when there may be a quorum.
 */
export function stageWaitsOn(head: Head, { actor, settings }: Context): boolean {
  if (!isStaffStage(head.stage) || !ownsStage(head, actor)) return false;
  const raiser = raisedFrom(head.stage);
  if (raiser && head.passedBy[raiser] === actor.id) return false;
  // The recommendation's author, and everyone who has voted.
  const excused = head.sideTasks.find(isPartOfStage)?.except ?? [];
  return !excused.includes(actor.id) || excused.length > settings.quorum;
}
