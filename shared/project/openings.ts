import { isTransition, type OpenTask, type ProjectEvent } from './model.ts';
import { hasEnded, isSamePlace, openedBy, taskOfEvent } from './progress.ts';

/** Follows the tasks through a history, to tell how long each was open, and what was done meanwhile. */

/** A task, and the event that opened it. */
export interface Opening extends Pick<OpenTask, 'task' | 'stage'>, Pick<ProjectEvent, 'seq' | 'at' | 'actorId'> {}

/** The one of the open tasks that this event ended, if any. */
export function endedBy(event: ProjectEvent, open: readonly Opening[]): Opening | undefined {
  if (!isTransition(event)) return undefined;
  const named = taskOfEvent(event);
  if (event.task) return open.find((opening) => isSamePlace(opening, named));
  // An event that names no task concerns the earliest, unless it only reopened another.
  const hasLeft = event.from !== event.to || openedBy(event).some(({ stage }) => stage === named.stage);
  return hasLeft ? open.find(({ stage }) => stage === named.stage) : undefined;
}

/** A task that a send-back closed stays listed until it opens again, because no event names it meanwhile. */
export function openAfter(event: ProjectEvent, open: readonly Opening[]): Opening[] {
  if (hasEnded({ stage: event.to })) return [];
  const { seq, at, actorId } = event;
  const ended = endedBy(event, open);
  const opened = openedBy(event).map(({ task, stage }) => ({ task, stage, seq, at, actorId }));
  const stillOpen = open.filter((each) => each !== ended && !opened.some(({ task }) => task === each.task));
  return [...opened, ...stillOpen];
}
