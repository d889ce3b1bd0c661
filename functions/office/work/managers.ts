import { sortable } from '#functions/platform/indexes.ts';
import { queryAll } from '#functions/platform/query.ts';
import { putItem } from '#functions/platform/table.ts';
import type { Migration } from '#functions/store/migrations/migration.ts';
import { everyProject } from '#functions/store/migrations/walks.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import { findUsers } from '#functions/store/users.ts';
import type { Projection } from '#functions/workers/task-handler.ts';
import { personOf, type User } from '#shared/office/people/user.ts';
import { actsAs, isRecused } from '#shared/project/access.ts';
import type { Context, Listing, Project, SideTask } from '#shared/project/model.ts';
import { hasEnded } from '#shared/project/progress.ts';
import { reassignTask } from '#shared/project/reassign.ts';

/** Everyone who has ever been given a project. Their queues outlive their role, so the list of staff won't do. */
const MANAGERS = 'MANAGERS';

async function listManagerOf({ head: { managerId } }: Project): Promise<void> {
  if (managerId !== null) await putItem({ pk: MANAGERS, sk: sortable(managerId) }, managerId);
}

export const listManager: Projection = async (_call, project, events) => {
  if (events.some(({ records }) => records.assignment)) await listManagerOf(project);
};

export const listManagers: Migration = {
  name: 'list-managers',
  summary: 'Lists everyone who manages a project, so that a fund manager is asked to reassign it if they leave.',
  walk: everyProject(listManagerOf),
};

export async function everyManagerId(): Promise<number[]> {
  return (await queryAll<number>({ pk: MANAGERS })).map(({ data }) => data);
}

export interface Unmanaged {
  listing: Listing;
  sideTask: SideTask;
}

async function projectsLeftBy(manager: User): Promise<Unmanaged[]> {
  const why = manager.blocked ? 'is blocked' : manager.closedAt ? 'has left' : 'no longer has the role';
  const listed = await queryAll<Listing>(projectLists.ofManager(manager.id));
  // Where they are recused, the project has this task already.
  return listed
    .filter(({ data }) => !isRecused(data, manager))
    .map(({ data: listing }) => ({
      listing,
      sideTask: reassignTask(manager.profile.fullName, why, listing.stageEntry.at),
    }));
}

/** A role can end by the calendar, with no event on any project, so this is worked out each time that it is asked for. */
export async function toReassign({ actor, today }: Context): Promise<Unmanaged[]> {
  if (!actor.roles.includes('fundManager')) return [];
  const managers = await findUsers(await everyManagerId());
  const gone = managers.filter((user) => !personOf(user, today).roles.includes('projectManager'));
  const left = (await Promise.all(gone.map(projectsLeftBy))).flat();
  return left.filter(({ listing }) => !hasEnded(listing) && actsAs(listing, actor, 'fundManager'));
}
