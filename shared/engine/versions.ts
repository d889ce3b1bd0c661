import { editsBetween, jsonBytes, withEdits } from '#shared/lib/edits.ts';
import { limits } from '#shared/lib/limits.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import type { Pointer, Project, ProjectEvent, RecordVersion } from '#shared/project/model.ts';
import { isForm } from '#shared/project/record-definition.ts';
import { definitionOf } from './definitions.ts';
import type { RecordKind } from './records.ts';

/**
 * Rules read and write whole records. A large one is stored split: each version is a part that holds only the entries
 * that its event changed, by key. So the hundredth entry costs what the first did, and the record is never full.
 */

const GROWING_WHOLE_BYTES = 16 * 1024;

/** A run is shorter than this plus one part, so it fits in the 1 MB that one query returns. */
const RUN_BYTES = 512 * 1024;
const KEY_BYTES = 200;

/** A form is never split. It has a draft, which is one item too, and whoever fills it in can shorten it. */
function mostKeptWhole(kind: RecordKind): number {
  const definition = definitionOf(kind);
  if (isForm(definition)) return Number.POSITIVE_INFINITY;
  return definition.grows ? GROWING_WHOLE_BYTES : limits.recordBytes;
}

/** What the project's next event stores, to give this record this data. */
export function versionOf(
  { head, records }: Project,
  kind: RecordKind,
  data: unknown,
  keepWhole: boolean,
): RecordVersion {
  const named = { projectId: head.id, kind, seq: head.seq + 1 };
  const previous = head.pointers[kind]?.hash;
  if (keepWhole || !previous || jsonBytes(data) <= mostKeptWhole(kind)) return { ...named, data };
  return { ...named, previous, edits: editsBetween(records[kind], data) };
}

export function pointerTo(version: RecordVersion, hash: string, before: Pointer | undefined): Pointer {
  const { seq } = version;
  if (!version.edits || !before) return { hash, seq };
  const { base, runs, runBytes } = before.split ?? {
    base: { hash: before.hash, seq: before.seq },
    runs: [],
    runBytes: RUN_BYTES,
  };
  const bytes = jsonBytes(version) + KEY_BYTES;
  const run = runBytes < RUN_BYTES ? { runs, runBytes: runBytes + bytes } : { runs: [...runs, seq], runBytes: bytes };
  return { hash, seq, split: { base, ...run } };
}

/** A record's data as of `version`, given its data as of the version before. */
export function dataAfter(before: unknown, version: RecordVersion): unknown {
  return version.edits ? withEdits(before, version.edits) : version.data;
}

/** A version as its event names it, which is enough to find it. */
export interface VersionName {
  kind: RecordKind;
  hash: string;
  seq: number;
  isPart: boolean;
}

export function versionsIn(events: readonly ProjectEvent[]): VersionName[] {
  return events.flatMap(({ seq, records, parts = [] }) =>
    entriesOf(records).map(([kind, hash]) => ({ kind, hash, seq, isPart: parts.includes(kind) })),
  );
}
