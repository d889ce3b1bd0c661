import * as z from 'zod';
import { id, shortText } from '#shared/lib/api/scalars.ts';
import { signingShape } from '#shared/project/signing.ts';

const MOST_PAGES = 30;

/**
 * How the applicant signs an agreement. `fileId` is a scan of a copy signed in ink, and `moreFileIds` adds photos of
 * further pages.
 */
export const signingInput = z.object({
  ...signingShape,
  version: z.int().nullish(),
  witnessOneName: shortText.nullish(),
  witnessOneSignature: signingShape.signature,
  witnessTwoName: shortText.nullish(),
  witnessTwoSignature: signingShape.signature,
  fileId: id.nullish(),
  moreFileIds: z.array(id).max(MOST_PAGES, `A scan can have at most ${MOST_PAGES} more pages.`).optional(),
  originalLocation: shortText.nullish(),
});

export type SigningInput = z.output<typeof signingInput>;
