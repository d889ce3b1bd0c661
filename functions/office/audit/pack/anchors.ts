import { anchorKey } from '#functions/office/audit/anchor-history.ts';
import { setting } from '#functions/platform/environment.ts';
import { isNamed } from '#functions/platform/errors.ts';
import { readObject } from '#functions/platform/s3.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import { type Anchor, anchorSchema } from '#shared/office/audit/pack-format.ts';
import type { Head } from '#shared/project/model.ts';

/** How far past the end of the history to look for anchors, to detect transitions that were deleted from its end. */
const LOOK_AHEAD = 100;
const AT_ONCE = 25;

async function findAnchor(projectId: number, seq: number): Promise<Anchor[]> {
  try {
    return [
      anchorSchema.parse(JSON.parse(String(await readObject(setting('ANCHORS_BUCKET'), anchorKey(projectId, seq))))),
    ];
  } catch (error) {
    if (isNamed(error, 'NoSuchKey')) return [];
    throw error;
  }
}

/** It tries every position, because a rewritten history can't be trusted to say where its transitions were. */
export async function anchorsOf({ id, seq }: Head): Promise<Anchor[]> {
  const anchors: Anchor[] = [];
  for (let first = 1; first <= seq + LOOK_AHEAD; first += AT_ONCE) {
    const found = await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => findAnchor(id, first + index)));
    anchors.push(...found.flat());
  }
  // The project may have gained real events while the anchors were read, and their anchors are no sign of tampering.
  const seqNow = (await findHead(id))?.head.seq ?? seq;
  return anchors.filter((anchor) => anchor.seq <= seq || anchor.seq > seqNow);
}
