import type { Project } from '#shared/project/model.ts';

/** Whether the client signs the offer, the agreements and the conditions in one sitting. Only Standard has several. */
export function hasPack({ records }: Project): boolean {
  return records.product.pinned.plan !== 'standard';
}
