import type { Item } from '#functions/platform/item.ts';
import { getItems, putItem } from '#functions/platform/table.ts';
import { definitionOf } from '#shared/engine/definitions.ts';
import type { RecordKind } from '#shared/engine/records.ts';
import { describeBytes, limits } from '#shared/lib/limits.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import type { RecordVersion } from '#shared/project/model.ts';
import { readRecord } from '#shared/project/record-definition.ts';
import { recordKey } from './keys.ts';

const REMEMBERED_RECORDS = 400;

/**
 * A record never changes under its hash, so a warm Lambda need not read it twice. The least recently used is dropped
 * first.
 */
const remembered = new Map<string, unknown>();

export function recall(hash: string): unknown {
  const data = remembered.get(hash);
  if (remembered.delete(hash)) remembered.set(hash, data);
  return data;
}

export function remember(hash: string, { kind, data }: RecordVersion): unknown {
  const record = readRecord(definitionOf(kind), data);
  remembered.set(hash, record);
  const [oldest] = remembered.keys();
  if (oldest && remembered.size > REMEMBERED_RECORDS) remembered.delete(oldest);
  return record;
}

export function assertFits(kind: RecordKind, data: unknown): void {
  if (Buffer.byteLength(JSON.stringify(data)) <= limits.recordBytes) return;
  const limit = describeBytes(limits.recordBytes);
  throw new Refusal('too_large', `“${definitionOf(kind).label}” can hold at most ${limit}. Shorten its longest parts.`);
}

export async function putRecord(hash: string, version: RecordVersion): Promise<void> {
  await putItem(recordKey(version.projectId, version.kind, hash), version);
}

/** Loads versions of records, exactly as stored, by the hashes that events name. An erased version is undefined. */
export async function loadVersions(
  projectId: number,
  wanted: readonly { kind: RecordKind; hash: string }[],
): Promise<(RecordVersion | undefined)[]> {
  const items: (Item<RecordVersion> | undefined)[] = await getItems(
    wanted.map(({ kind, hash }) => recordKey(projectId, kind, hash)),
  );
  return items.map((item) => item?.data);
}
