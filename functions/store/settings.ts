import { sortable } from '#functions/platform/indexes.ts';
import type { Item, Key } from '#functions/platform/item.ts';
import { getItem } from '#functions/platform/table.ts';
import { defaultSettings, type Settings, settingsSchema } from '#shared/office/settings/schema.ts';

export const settingsKey: Key = { pk: 'SETTINGS', sk: 'CURRENT' };

export function settingsIn(item: Item | undefined): Settings {
  return item ? settingsSchema.parse(item.data) : defaultSettings;
}

export async function loadSettings(): Promise<Settings> {
  return settingsIn(await getItem(settingsKey));
}

export function revisionKey(revision: number): Key {
  return { pk: settingsKey.pk, sk: `REVISION#${sortable(revision)}` };
}

/** The settings that an event's `settingsRevision` names. Each revision is archived before the next one replaces it. */
export async function loadSettingsRevision(revision: number): Promise<Settings | undefined> {
  const current = await loadSettings();
  if (current.revision === revision) return current;
  const archived = await getItem(revisionKey(revision));
  return archived && settingsIn(archived);
}
