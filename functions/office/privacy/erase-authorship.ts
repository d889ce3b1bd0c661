import { templatePartition } from '#functions/contracting/agreements/templates.ts';
import { itemsIn } from '#functions/platform/query.ts';
import { updateItem } from '#functions/platform/table.ts';
import { settingsKey } from '#functions/store/settings.ts';
import { templateNames } from '#shared/contracting/agreements/templates.ts';
import { erasedName } from '#shared/office/privacy/erasure.ts';

/** Each revision of the settings, and of a template, names who saved it and who confirmed it. No hash covers that. */
export async function eraseAuthorship(id: number): Promise<void> {
  const unnamed = (key: string, value: unknown): unknown =>
    (key === 'by' || key === 'confirmedBy') && Object(value).id === id ? { id, name: erasedName(id) } : value;
  for (const pk of [settingsKey.pk, ...templateNames.map(templatePartition)]) {
    for await (const item of itemsIn({ pk })) {
      const data = JSON.stringify(item.data, unnamed);
      if (data === JSON.stringify(item.data)) continue;
      if (await updateItem(item, { data }, { revision: item.attributes.revision })) continue;
      // It was archived meanwhile, with the name in it.
      return eraseAuthorship(id);
    }
  }
}
