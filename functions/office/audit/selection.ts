import { sha256 } from '#functions/platform/hash.ts';
import { itemsIn } from '#functions/platform/query.ts';
import { projectLists, readListing } from '#functions/store/projects/lists.ts';
import { type Criteria, describeSelection, meets, sampleOf } from '#shared/office/audit/selection.ts';
import { isStaffOn } from '#shared/project/access.ts';
import type { Context, Listing } from '#shared/project/model.ts';

export interface Selection {
  projects: Listing[];
  /** How many meet the criteria, before any sample is drawn. */
  population: number;
  description: string;
}

/**
 * A fair sample needs the whole population, so this reads every listing at the chosen stage, or every listing in the
 * fund.
 */
export async function select(criteria: Criteria, { actor }: Context): Promise<Selection> {
  const { stage, sample, seed = '' } = criteria;
  const matching: Listing[] = [];
  for await (const { data } of itemsIn<Listing>(stage ? projectLists.atStage(stage) : projectLists.all())) {
    if (meets(data, criteria) && isStaffOn(data, actor)) matching.push(data);
  }
  const chosen = sample ? sampleOf(matching, sample, seed, sha256) : matching;
  return {
    projects: chosen.sort((a, b) => a.id - b.id).map(readListing),
    population: matching.length,
    description: describeSelection(criteria, matching.length),
  };
}
