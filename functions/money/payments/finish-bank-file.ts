import { LOST, untilWon } from '#functions/platform/retry.ts';
import { invalidatePendingCommits } from '#functions/store/projects/heads.ts';
import { openStored } from '#functions/store/projects/load.ts';
import type { Job } from '#functions/workers/task-handler.ts';
import { findPayment, isPending } from '#shared/money/drawdowns/state.ts';
import { type Batch, type Line, referenceOf } from '#shared/money/payments/batch.ts';
import type { Context } from '#shared/project/model.ts';
import { forEachProject } from './bank-files/for-each-project.ts';
import { findBatch, moveBatch } from './bank-files/store.ts';

/**
 * The references of a project's payments that were released in a sealed batch. A release that was decided while the
 * batch was open may not have committed yet. Raising the project's version makes that commit fail, and its retry finds
 * the batch sealed.
 */
function releasedIn(batch: Batch, context: Context, projectId: number, paymentIds: string[]): Promise<string[]> {
  return untilWon(async () => {
    const { project, version } = await openStored(context, projectId);
    const payments = paymentIds.map((id) => findPayment(project, id).payment);
    if (payments.some(isPending) && !(await invalidatePendingCommits(projectId, version))) return LOST;
    return payments
      .filter(({ release }) => release?.bankFileId === batch.id)
      .map(({ id }) => referenceOf(projectId, id));
  });
}

/** Seals a batch, then writes its bank file from the payments that were released in it. It is safe to run twice. */
export async function finishBatch(context: Context, found: Batch): Promise<Batch> {
  const batch = found.phase === 'open' ? await moveBatch(found, { phase: 'sealed' }) : found;
  if (batch.phase === 'done') return batch;
  const released = await forEachProject(batch.lines, (projectId, ids) => releasedIn(batch, context, projectId, ids));
  const isIn = ({ reference }: Line): boolean => released.flat().includes(reference);
  const lines = batch.lines.filter(isIn);
  const leftOut = batch.lines.filter((line) => !isIn(line));
  // Loaded on demand, so that other requests don't wait for the XML writer and the S3 client.
  const { writeFile } = await import('./bank-files/write.ts');
  const file = lines.length > 0 ? await writeFile({ ...batch, lines }, context) : null;
  return moveBatch(batch, { phase: 'done', lines, leftOut, file });
}

/** Finishes a bank file whose request crashed. Whatever that request had not released stays pending. */
export const finishBankFile: Job = async ({ context }, { key }) => {
  const batch = await findBatch(key);
  if (batch) await finishBatch(context, batch);
};
