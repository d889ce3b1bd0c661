import type { OpenTask, Project } from '#shared/project/model.ts';
import { stagesOf } from '#shared/project/progress.ts';
import type { Stage } from '#shared/project/stages.ts';
import { slotNamesOf, slotOf } from './product-slots.ts';
import { currentVersion } from './state.ts';

/** The stage at which each group of the applicant's documents is accepted. */
export const reviewedAt: Partial<Record<string, Stage>> = { contract: 'APPOFFICER', company: 'COMPOFFICER' };

/** A document that was refused before the task opened does not stop its clock. */
export function awaitsReplacement({ records }: Project, task: OpenTask): boolean {
  return slotNamesOf(records).some((slot) => {
    const review = currentVersion(records.documents, slot)?.review;
    const stage = reviewedAt[slotOf(records, slot).group];
    return (
      review?.decision === 'refused' && review.at >= task.entry.at && stagesOf(task).some((each) => each === stage)
    );
  });
}
