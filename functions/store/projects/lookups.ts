import { hashOf } from '#functions/platform/hash.ts';
import type { Key } from '#functions/platform/item.ts';
import { deleteItem, getItem, putItem } from '#functions/platform/table.ts';
import type { Project } from '#shared/project/model.ts';
import { findHead } from './heads.ts';
import { partitionOf } from './keys.ts';
import { loadAround } from './load.ts';

/** Items in other partitions that lead to a project from something in its application. */
export interface Lookup {
  name: 'SEARCH' | 'MATCH';
  entriesOf: (project: Project) => { key: Key; data: unknown }[];
}

/** The project keeps a list of its entries, so that they can be found again and removed. */
interface Kept {
  keys: Key[];
  /** Of the entries, once they are all written. */
  digest?: string;
}

const listKey = (id: number, name: Lookup['name']): Key => ({ pk: partitionOf(id), sk: `LOOKUP#${name}` });
const nameOf = ({ pk, sk }: Key): string => `${pk}\n${sk}`;

/**
 * Makes the entries agree with the file. A run that finds afterwards that the project has changed them goes round
 * again, so the last run to finish leaves the latest entries, whichever file it began with.
 */
export async function keepLookup(project: Project, lookup: Lookup, ownKeys?: readonly Key[]): Promise<void> {
  const { id } = project.head;
  const entriesIn = (each: Project): ReturnType<Lookup['entriesOf']> =>
    each.head.removed ? [] : lookup.entriesOf(each);
  const entries = entriesIn(project);
  const digest = hashOf(entries);
  const list = listKey(id, lookup.name);
  const kept = (await getItem<Kept>(list))?.data;
  if (!ownKeys && kept?.digest === digest) return;

  const keys = entries.map(({ key }) => key);
  const wanted = new Set(keys.map(nameOf));
  const stale = [...(kept?.keys ?? []), ...(ownKeys ?? [])].filter((key) => !wanted.has(nameOf(key)));
  await putItem(list, { keys: [...keys, ...stale] });
  await Promise.all([...entries.map(({ key, data }) => putItem(key, data)), ...stale.map((key) => deleteItem(key))]);
  await putItem(list, { keys, digest });

  const stored = await findHead(id);
  if (!stored || stored.head.seq === project.head.seq) return;
  const latest = (await loadAround(stored)).project;
  if (hashOf(entriesIn(latest)) !== digest) await keepLookup(latest, lookup, keys);
}

/** Removes every way of finding a project by its people or its business, for when their data is erased. */
export async function forgetLookups(id: number): Promise<void> {
  for (const name of ['SEARCH', 'MATCH'] as const) {
    const kept = (await getItem<Kept>(listKey(id, name)))?.data;
    await Promise.all(kept?.keys.map((key) => deleteItem(key)) ?? []);
    await deleteItem(listKey(id, name));
  }
}
