import { notifyManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { queryClient } from '#web/data/queries.ts';
import { type UnsentQueue, watchQueues } from './queue.ts';

/** Draws the component again whenever the queue changes. */
export function useQueue<Queue extends UnsentQueue<unknown>>(queue: Queue): Queue {
  const revision = (): number => queue.revision;
  useSyncExternalStore(queue.subscribe, revision, revision);
  return queue;
}

/** Whether work can still be sent depends on its project too, so this also calls back when anything is read. */
export function watchUnsentWork(watcher: () => void): () => void {
  const later = notifyManager.batchCalls(watcher);
  const stops = [watchQueues(later), queryClient.getQueryCache().subscribe(() => later())];
  return () => {
    for (const stop of stops) stop();
  };
}
