import type { Projection } from '#functions/workers/task-handler.ts';
import { isTransition } from '#shared/project/model.ts';
import { anchorKey, putAnchor } from './anchors.ts';

/** Anchors each transition, so that the history cannot be rewritten unnoticed. */
export const anchorHistory: Projection = (_call, _project, events) =>
  Promise.all(events.filter(isTransition).map((event) => putAnchor(anchorKey(event.projectId, event.seq), event)));
