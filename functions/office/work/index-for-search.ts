import { updateLookup } from '#functions/store/projects/lookups.ts';
import type { Projection } from '#functions/workers/task-handler.ts';
import { searchLookup } from './search.ts';

export const indexForSearch: Projection = async (_call, project, events) => {
  if (project.head.removed || events.some(({ records }) => records.application))
    await updateLookup(project, searchLookup);
};
