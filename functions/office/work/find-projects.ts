import type { Page, Range } from '#functions/platform/query.ts';
import { listingPage } from '#functions/project/listings.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import { projectsInQueues } from '#functions/store/projects/queues.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import { actingStaffRoles } from '#shared/lib/roles.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import type { ProjectFilter } from '#shared/office/work/routes.ts';
import type { Listing } from '#shared/project/model.ts';
import { isStaffTask } from '#shared/project/progress.ts';
import { stages } from '#shared/project/stages.ts';
import { everyManagerId } from './managers.ts';
import { searchProjects } from './search/search.ts';

function passes(listing: Listing, { step: phase, stage, managerId, due }: ProjectFilter, today: string): boolean {
  const isOverdue = listing.openTasks.filter(isStaffTask).some(({ dueAt }) => dueAt !== null && dateAt(dueAt) < today);
  return (
    (phase === undefined || stages[listing.stage].phase === phase) &&
    (stage === undefined || listing.stage === stage) &&
    (managerId === undefined || listing.managerId === managerId) &&
    (due === undefined || isOverdue)
  );
}

function narrowestRange({ step: phase, stage, managerId }: ProjectFilter): Range {
  if (stage) return projectLists.atStage(stage);
  if (phase) return projectLists.inPhase(phase);
  return managerId === undefined ? projectLists.all() : projectLists.ofManager(managerId);
}

/** Reads only the overdue start of each staff queue, which is cheaper than filtering every project. */
async function overduePage(query: PageQuery, today: string): Promise<Page<Listing>> {
  const managers = await everyManagerId();
  const queues = actingStaffRoles.flatMap((role) =>
    role === 'projectManager'
      ? managers.map((id) => projectLists.waitingOn(role, id))
      : [projectLists.waitingOn(role, null)],
  );
  return projectsInQueues(queues, query, today);
}

export async function findProjects(filter: ProjectFilter, query: PageQuery, today: string): Promise<Page<Listing>> {
  const keep = (listing: Listing): boolean => passes(listing, filter, today);
  if (filter.q) return searchProjects(filter.q, query, keep);
  const isOnlyOverdue = filter.due && !filter.stage && !filter.step && filter.managerId === undefined;
  return isOnlyOverdue ? overduePage(query, today) : listingPage(narrowestRange(filter), query, keep);
}
