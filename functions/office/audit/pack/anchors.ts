import { anchorKey } from '#functions/office/audit/anchor-history.ts';
import { setting } from '#functions/platform/environment.ts';
import { isNamed } from '#functions/platform/errors.ts';
import { readObject } from '#functions/platform/s3.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import { type Anchor, anchorSchema } from '#shared/office/audit/pack-format.ts';
import type { Head } from '#shared/project/model.ts';

/** How far past the history's end to look, for transitions that were cut off it. */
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
  // The project may have moved on honestly while these were read.
  const seqNow = (await findHead(id))?.head.seq ?? seq;
  return anchors.filter((anchor) => anchor.seq <= seq || anchor.seq > seqNow);
}
