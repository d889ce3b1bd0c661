import type { Attributes, Item, Key } from '#functions/platform/item.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { getItem, updateItem } from '#functions/platform/table.ts';
import { attributesOfHead, findHead } from '#functions/store/projects/heads.ts';
import { headKey } from '#functions/store/projects/keys.ts';
import { loadAround } from '#functions/store/projects/load.ts';
import type { Head, Project } from '#shared/project/model.ts';

/** Writes that add no event. Each works from what is stored now, and works it out again if someone else writes first. */

/** The parts of a head that are worked out from its records. The history vouches for the rest. */
type Derived = Partial<Pick<Head, 'summary' | 'sideTasks'>>;

/** Writes a head again, with today's index keys. That raises its version, so a commit in flight decides again. */
export function backfillHead(id: number, derive: (project: Project) => Derived = () => ({})): Promise<void> {
  return untilWon(async () => {
    const stored = await findHead(id);
    if (!stored) return;
    const { project, version } = await loadAround(stored);
    const attributes = attributesOfHead({ ...project.head, ...derive(project) }, version + 1);
    return (await updateItem(headKey(id), attributes, { version })) ? undefined : LOST;
  });
}

/** Sets attributes, such as index keys, that follow from an item's data. An item that was deleted stays deleted. */
export function backfillAttributes<Data>(key: Key, derive: (item: Item<Data>) => Attributes): Promise<void> {
  return untilWon(async () => {
    const item = await getItem<Data>(key);
    if (!item) return;
    const asRead = { pk: key.pk, data: JSON.stringify(item.data) };
    return (await updateItem(key, derive(item), asRead)) ? undefined : LOST;
  });
}
