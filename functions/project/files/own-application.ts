import { itemsIn } from '#functions/platform/query.ts';
import { partitionOf } from '#functions/store/projects/keys.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import type { Listing } from '#shared/project/model.ts';

/**
 * Whether a file belongs to an application that this person made. A member of staff is only an applicant there, and
 * nearly all have none. The index can lag only behind a project so new that staff have put nothing in it.
 */
export async function isInOwnApplication(path: string, userId: number): Promise<boolean> {
  for await (const project of itemsIn<Listing>(projectLists.ofApplicant(userId))) {
    for await (const { data } of itemsIn({ pk: partitionOf(project.data.id), between: ['DRAFT#', 'RECORD$'] })) {
      if (JSON.stringify(data ?? null).includes(path)) return true;
    }
  }
  return false;
}
