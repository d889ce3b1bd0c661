import { itemsIn } from '#functions/platform/query.ts';
import { partitionOf } from '#functions/store/projects/keys.ts';
import { projectLists } from '#functions/store/projects/lists.ts';
import type { Listing } from '#shared/project/model.ts';

/**
 * Whether a file belongs to this person's own application, where even a member of staff has only an applicant's rights.
 * It is cheap because staff rarely have an application. The index can lag, but only for a project too new to hold any
 * staff files.
 */
export async function isInOwnApplication(path: string, userId: number): Promise<boolean> {
  for await (const project of itemsIn<Listing>(projectLists.ofApplicant(userId))) {
    for await (const { data } of itemsIn({ pk: partitionOf(project.data.id), between: ['DRAFT#', 'RECORD$'] })) {
      if (JSON.stringify(data ?? null).includes(path)) return true;
    }
  }
  return false;
}
