import type { Attributes } from './item.ts';
import type { Range } from './query.ts';

/** Any item with a wake time is the sweep's to start: a head, or an item that names a job. */

const WAKE = 'WAKE';

/** How long a commit's own execution has before the sweep starts another. */
export const GRACE_SECONDS = 20;

export function wakeAt(instant: string | undefined): Attributes {
  return { wakePk: instant && WAKE, wakeAt: instant, attempts: undefined };
}

export function dueBy(instant: string): Range {
  return { index: 'byWake', pk: WAKE, between: ['0', instant] };
}
