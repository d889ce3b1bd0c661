import { queryAll } from '#functions/platform/query.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import { openProject } from '#functions/store/projects/load.ts';
import { usersWithRole } from '#functions/store/users.ts';
import type { Context, Head, Listing, Project } from '#shared/project/model.ts';
import { hasEnded } from '#shared/project/progress.ts';
import type { RuleLookups } from '#shared/project/rule-types.ts';

const MOST_EARLIER = 10;

/** A paid project needs little of its manager, so it does not count. */
export async function managersAndTheirWork({ today }: Context): Promise<RuleLookups['managers']> {
  const managers = await usersWithRole('projectManager', today);
  return Promise.all(
    managers.map(async ({ id, profile }) => {
      const managed = await queryAll<Listing>(projectLists.ofManager(id));
      const open = managed.filter(({ data }) => !hasEnded(data) && data.stage !== 'PAID');
      return { id, name: profile.fullName, openProjects: open.length };
    }),
  );
}

/** Newest first. */
export async function latestOtherProjects(
  context: Context,
  { id, userId }: Head,
  most = MOST_EARLIER,
): Promise<Project[]> {
  const listed = await queryAll<Listing>(projectLists.ofApplicant(userId));
  const others = listed.filter(({ data }) => data.id !== id && data.submittedAt !== null).slice(0, most);
  return Promise.all(others.map(({ data }) => openProject(context, data.id)));
}
