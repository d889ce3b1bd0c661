import type { Migration } from '#functions/store/migrations/migration.ts';
import { everyProject } from '#functions/store/migrations/walks.ts';
import { updateLookup } from '#functions/store/projects/lookups.ts';
import type { Projection } from '#functions/workers/task-handler.ts';
import { searchLookup } from './entries.ts';

export const indexForSearch: Projection = async (_call, project, events) => {
  if (project.head.removed || events.some(({ records }) => records.application))
    await updateLookup(project, searchLookup);
};

export const searchEveryWord: Migration = {
  name: 'search-every-word',
  summary: 'Rebuilds the search index, with every word, buyers, order numbers and cell numbers.',
  walk: everyProject((project) => updateLookup(project, searchLookup)),
};
