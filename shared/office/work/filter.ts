import type { Listing } from '#shared/project/model.ts';
import { stages } from '#shared/project/stages.ts';
import { isOverdue } from './open-tasks.ts';
import type { ProjectFilter } from './routes.ts';

/** With both an owner and `overdue`, it must be that owner's task that is late. */
export function passesFilter(listing: Listing, filter: ProjectFilter, now: string): boolean {
  const { step: phase, stage, product, managerId, owner, due } = filter;
  const tasks = listing.openTasks.filter((open) => owner === undefined || open.owner === owner);
  return (
    (phase === undefined || stages[listing.stage].phase === phase) &&
    (stage === undefined || listing.stage === stage) &&
    (product === undefined || listing.product === product) &&
    (managerId === undefined || listing.managerId === managerId) &&
    (owner === undefined || tasks.length > 0) &&
    (due === undefined || tasks.some((open) => isOverdue(open, now)))
  );
}
