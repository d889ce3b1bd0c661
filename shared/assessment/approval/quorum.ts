import type { Context, Project } from '#shared/project/model.ts';

/** No credit is approved by one person. */
export const FEWEST_APPROVERS = 2;

/** An earlier release let a fund store a quorum of one. That still holds on Standard, and on no other plan. */
export function quorumFor({ records }: Project, { settings: { quorum } }: Context): number {
  return records.product.pinned.key === 'standard' ? quorum : Math.max(FEWEST_APPROVERS, quorum);
}
