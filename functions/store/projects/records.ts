import type { Item, Key } from '#functions/platform/item.ts';
import { queryAll } from '#functions/platform/query.ts';
import { Recent } from '#functions/platform/recent.ts';
import { getItems } from '#functions/platform/table.ts';
import { blankRecords, definitionOf } from '#shared/engine/definitions.ts';
import type { RecordKind, Records } from '#shared/engine/records.ts';
import { dataAfter } from '#shared/engine/versions.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import type { Head, Pointer, RecordVersion } from '#shared/project/model.ts';
import { readRecord } from '#shared/project/record-definition.ts';
import { partitionOf, partPrefix, recordKey } from './keys.ts';

interface Known {
  hash: string;
  seq: number;
  record: unknown;
}

/**
 * The latest version that this Lambda has read of each record. A version never changes under its hash, so only later
 * ones need reading.
 */
const remembered = new Recent<Known>(400);

const nameOf = (id: number, kind: RecordKind): string => `${id}#${kind}`;

/** The remembered version, if it is the one that the pointer names or one that its parts build on. */
function headStart(name: string, { hash, seq, split }: Pointer): Known | undefined {
  const known = remembered.get(name);
  return known && (known.hash === hash || (split && known.seq >= split.base.seq && known.seq < seq))
    ? known
    : undefined;
}

/** The parts that were written after event `after`, by hash. Those of commits that lost a race are among them. */
async function partsAfter(
  id: number,
  kind: RecordKind,
  pointer: Pointer,
  after: number,
): Promise<Map<string, RecordVersion>> {
  const runs = (pointer.split?.runs ?? []).flatMap((start, index, starts) => {
    const [from, until] = [Math.max(start, after + 1), starts[index + 1] ?? pointer.seq + 1];
    const between = [partPrefix(kind, from), partPrefix(kind, until)] as const;
    return from < until ? [queryAll<RecordVersion>({ pk: partitionOf(id), between })] : [];
  });
  return new Map((await Promise.all(runs)).flat().map(({ sk, data }) => [sk.slice(sk.lastIndexOf('#') + 1), data]));
}

/** The parts that lead from one version to another, oldest first. Undefined if they don't. */
function chainOf(parts: ReadonlyMap<string, RecordVersion>, from: string, to: string): RecordVersion[] | undefined {
  const chain: RecordVersion[] = [];
  for (let hash = to; hash !== from; ) {
    const part = parts.get(hash);
    if (!part?.edits || chain.length === parts.size) return undefined;
    chain.push(part);
    hash = part.previous;
  }
  return chain.reverse();
}

/** Whether reading the head's records needs this item. */
export function isInUse({ id, pointers }: Head, { sk }: Key): boolean {
  return entriesOf(pointers).some(([kind, { hash, seq, split }]) => {
    if (sk === recordKey(id, kind, split?.base.hash ?? hash).sk) return true;
    return split && sk >= partPrefix(kind, split.base.seq + 1) && sk < partPrefix(kind, seq + 1);
  });
}

/** Reads the head's records, and `others` with them, in one round trip. */
export async function loadRecords(
  head: Head,
  others: readonly Key[],
): Promise<{ records: Records; others: (Item | undefined)[] }> {
  const wanted = entriesOf(head.pointers).map(([kind, pointer]) => {
    const known = headStart(nameOf(head.id, kind), pointer);
    return { kind, pointer, known, start: known ?? pointer.split?.base ?? pointer };
  });
  const unknown = wanted.filter(({ known }) => !known);
  const [items, parts] = await Promise.all([
    getItems<RecordVersion>([...others, ...unknown.map(({ kind, start }) => recordKey(head.id, kind, start.hash))]),
    Promise.all(wanted.map(({ kind, pointer, start }) => partsAfter(head.id, kind, pointer, start.seq))),
  ]);

  const records: Partial<Record<RecordKind, unknown>> = {};
  for (const [index, each] of wanted.entries()) {
    const { kind, pointer, known, start } = each;
    const name = nameOf(head.id, kind);
    const first = known ? known.record : items[others.length + unknown.indexOf(each)]?.data.data;
    const chain = chainOf(parts[index] ?? new Map(), start.hash, pointer.hash);
    if (known && !chain) {
      // The table was restored from a backup, so what is remembered belongs to another history.
      remembered.delete(name);
      return loadRecords(head, others);
    }
    if (!first || !chain) throw new Error(`The ${kind} record of project ${head.id} is missing, or a part of it is.`);
    const isCurrent = known && chain.length === 0;
    records[kind] = isCurrent ? first : readRecord(definitionOf(kind), chain.reduce<unknown>(dataAfter, first));
    remembered.set(name, { hash: pointer.hash, seq: pointer.seq, record: records[kind] });
  }
  return { records: { ...blankRecords, ...records } as Records, others: items.slice(0, others.length) };
}
