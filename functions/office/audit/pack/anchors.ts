import { anchorKey, findAnchors } from '#functions/office/audit/anchors.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import type { Anchor } from '#shared/office/audit/pack-format.ts';
import type { Head } from '#shared/project/model.ts';

/** How far past the end of the history to look for anchors, to detect transitions that were deleted from its end. */
const LOOK_AHEAD = 100;

export async function anchorsOf({ id, seq }: Head): Promise<Anchor[]> {
  const anchors = await findAnchors((position) => anchorKey(id, position), seq + LOOK_AHEAD);
  // The project may have gained real events while the anchors were read, and their anchors are no sign of tampering.
  const seqNow = (await findHead(id))?.head.seq ?? seq;
  return anchors.filter((anchor) => anchor.seq <= seq || anchor.seq > seqNow);
}
