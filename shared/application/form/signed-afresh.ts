import { slotRecordOf } from '#shared/application/documents/state.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import type { Project, Writes } from '#shared/project/model.ts';

/** An application that is sent back can change, so nobody's earlier signature counts when it is sent again. */

export function withoutWitnessing({ records: { declaration } }: Project): Writes {
  if (!declaration.witnessOneSignature && !declaration.witnessTwoSignature) return {};
  return { declaration: { ...declaration, witnessOneSignature: '', witnessTwoSignature: '' } };
}

/** A page is known by its bytes, so uploading the same scan again doesn't make it new. */
export function inkPageNeeds({ records: { documents, consents } }: Project): Fault[] {
  const { versions } = slotRecordOf(documents, 'declarationForm');
  const lastSentAt = consents.given.at(-1)?.at ?? '';
  const used = versions.filter(({ addedAt }) => addedAt <= lastSentAt).flatMap(({ files }) => files);
  const current = versions.at(-1)?.files;
  if (current?.some((file) => !used.some(({ sha256 }) => sha256 === file.sha256))) return [];
  const message = current
    ? 'This page was signed before the application was sent back. Have a new one signed in ink, and upload it.'
    : 'Upload the declaration that the applicant signed in ink.';
  return [{ field: 'declarationForm', message }];
}
