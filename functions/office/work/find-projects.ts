import type { Page, Range } from '#functions/platform/query.ts';
import { listingPage } from '#functions/project/listings.ts';
import { hourlyPosition, projectLists } from '#functions/store/projects/lists.ts';
import { projectsInQueues } from '#functions/store/projects/queues.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import { actingStaffRoles } from '#shared/lib/roles.ts';
import { addDays, instantOn } from '#shared/lib/values/dates.ts';
import { passesFilter } from '#shared/office/work/filter.ts';
import type { ProjectFilter } from '#shared/office/work/routes.ts';
import type { Context, Listing } from '#shared/project/model.ts';
import { everyManagerId } from './managers.ts';
import { searchProjects } from './search/search.ts';

function narrowestRange({ step: phase, stage, managerId }: ProjectFilter): Range {
  if (stage) return projectLists.atStage(stage);
  if (phase) return projectLists.inPhase(phase);
  return managerId === undefined ? projectLists.all() : projectLists.ofManager(managerId);
}

/** Reads only the overdue start of each staff queue, which is cheaper than filtering every project. */
export async function overduePage(
  { owner }: ProjectFilter,
  query: PageQuery,
  { now, today, settings }: Context,
): Promise<Page<Listing>> {
  const managers = await everyManagerId();
  const queues = actingStaffRoles
    .filter((role) => (owner ?? role) === role)
    .flatMap((role) =>
      role === 'projectManager'
        ? managers.map((id) => projectLists.waitingOn(role, id))
        : [projectLists.waitingOn(role, null)],
    );
  const hasClosed = now > instantOn(today, settings.workingHours.to);
  return projectsInQueues(queues, query, hasClosed ? addDays(today, 1) : hourlyPosition(now, 0));
}

export async function findProjects(filter: ProjectFilter, query: PageQuery, context: Context): Promise<Page<Listing>> {
  const keep = (listing: Listing): boolean => passesFilter(listing, filter, context.now);
  if (filter.q) return searchProjects(filter.q, query, keep);
  const isOnlyOverdue =
    filter.due && !filter.stage && !filter.step && !filter.product && filter.managerId === undefined;
  return isOnlyOverdue ? overduePage(filter, query, context) : listingPage(narrowestRange(filter), query, keep);
}
