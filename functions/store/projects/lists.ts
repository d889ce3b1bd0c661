import { sortable } from '#functions/platform/indexes.ts';
import type { Attributes } from '#functions/platform/item.ts';
import type { Range } from '#functions/platform/query.ts';
import type { Role } from '#shared/lib/roles.ts';
import type { Head, Listing } from '#shared/project/model.ts';
import { isStaffStage } from '#shared/project/paths.ts';
import type { Phase } from '#shared/project/phases.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import { summarySchema } from '#shared/project/summary.ts';

/**
 * The lists that a project can be in. The commit writes the index keys with the head, so there is no separate queue to
 * keep up to date.
 */
export const projectLists = {
  all: (): Range => ({ index: 'byList', pk: 'PROJECTS', descending: true }),
  ofApplicant: (userId: number): Range => ({ index: 'byApplicant', pk: String(userId), descending: true }),
  /** Removed drafts are in no other list. Erasure finds them here. */
  removedBy: (userId: number): Range => ({ index: 'byApplicant', pk: `REMOVED#${userId}` }),
  ofManager: (userId: number): Range => ({ index: 'byManager', pk: String(userId), descending: true }),
  /** Longest waiting first. The index and its keys are deployed, so they still call a phase a step. */
  atStage: (stage: Stage): Range => ({ index: 'byStage', pk: stage }),
  /** Longest waiting first. */
  inPhase: (phase: Phase): Range => ({ index: 'byStep', pk: phase }),
  /** Most overdue first. A project manager's queue is their own. */
  waitingOn: (role: Role, userId: number | null): Range => ({
    index: 'byWork',
    pk: role === 'projectManager' ? `${role}#${userId}` : role,
  }),
  withSideTasks: (): Range => ({ index: 'byGroup', pk: 'SIDE_TASKS' }),
};

const NO_DEADLINE = '9999-12-31';

/** Every index attribute is listed, even if undefined, so that the update removes those that no longer apply. */
export function indexKeysOf(head: Head): Attributes {
  const id = sortable(head.id);
  const waiting = `${head.stageEntry.at}#${id}`;
  const { owner, phase } = stages[head.stage];
  const queue =
    owner && owner !== 'workflow' && isStaffStage(head.stage) ? projectLists.waitingOn(owner, head.managerId) : null;
  const entries: [prefix: string, range: Range | null, position: string][] = [
    ['list', projectLists.all(), id],
    ['applicant', projectLists.ofApplicant(head.userId), id],
    ['manager', head.managerId === null ? null : projectLists.ofManager(head.managerId), id],
    ['stage', projectLists.atStage(head.stage), waiting],
    ['step', projectLists.inPhase(phase), waiting],
    ['work', queue, `${head.dueOn ?? NO_DEADLINE}#${waiting}`],
    ['group', head.sideTasks.length > 0 ? projectLists.withSideTasks() : null, id],
  ];
  const removed = head.removed && { applicantPk: projectLists.removedBy(head.userId).pk, applicantSk: id };
  const keys = Object.fromEntries(
    entries.flatMap(([prefix, range, position]) => [
      [`${prefix}Pk`, range && !head.removed ? range.pk : undefined],
      [`${prefix}Sk`, range && !head.removed ? position : undefined],
    ]),
  );
  return { ...keys, ...removed };
}

/** A stored listing, with a default for each summary field that was added since. */
export function readListing(stored: Listing): Listing {
  return { ...stored, summary: summarySchema.parse(stored.summary) };
}
