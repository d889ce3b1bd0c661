import { latestOtherProjects } from '#functions/assessment/screening/lookups.ts';
import type { Call } from '#functions/platform/context.ts';
import { namesOf } from '#shared/contracting/agreements/state.ts';
import type { Project } from '#shared/project/model.ts';
import type { RuleLookups } from '#shared/project/rule-types.ts';
import { findTemplate } from './templates.ts';

/** The fund's wording, and all of the client's projects, because any of them may use part of a facility. */
export async function packLookups({ context }: Call, project: Project): Promise<RuleLookups> {
  const saved = await Promise.all(namesOf(project).map(async (name) => [name, await findTemplate(name)] as const));
  const otherProjects = await latestOtherProjects(context, project.head, Number.POSITIVE_INFINITY);
  return { savedTemplates: Object.fromEntries(saved), otherProjects };
}
