import type { Documents, DocumentVersion, SlotRecord } from './records.ts';
import type { SlotName } from './slots.ts';

export const documentStates = ['missing', 'uploaded', 'accepted', 'refused', 'expired'] as const;

export type DocumentState = (typeof documentStates)[number];

export function slotRecordOf(documents: Documents, slot: SlotName): SlotRecord {
  return documents.slots[slot] ?? { versions: [], request: null };
}

export function withSlot(documents: Documents, slot: SlotName, record: SlotRecord): Documents {
  return { slots: { ...documents.slots, [slot]: record } };
}

export function withRequests(
  documents: Documents,
  wanted: readonly SlotName[],
  request: SlotRecord['request'],
): Documents {
  return wanted.reduce((held, slot) => withSlot(held, slot, { ...slotRecordOf(held, slot), request }), documents);
}

export function currentVersion(documents: Documents, slot: SlotName): DocumentVersion | undefined {
  return documents.slots[slot]?.versions.at(-1);
}

/** A document is in date up to and including its expiry date. */
export function stateOf(documents: Documents, slot: SlotName, today: string): DocumentState {
  const version = currentVersion(documents, slot);
  if (!version) return 'missing';
  if (version.review?.decision === 'refused') return 'refused';
  if (version.expiresOn !== null && version.expiresOn < today) return 'expired';
  return version.review ? 'accepted' : 'uploaded';
}
