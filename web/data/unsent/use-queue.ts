import { useSyncExternalStore } from 'react';
import type { UnsentQueue } from './queue.ts';

/** Draws the component again whenever the queue changes. */
export function useQueue<Queue extends UnsentQueue<unknown>>(queue: Queue): Queue {
  useSyncExternalStore(queue.subscribe, () => queue.revision);
  return queue;
}
