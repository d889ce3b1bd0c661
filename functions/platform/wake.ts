import type { Attributes } from './item.ts';
import type { Range } from './query.ts';

/** The sweep starts work for any item whose wake time has passed: a project's head, or an item that names a job. */

const WAKE = 'WAKE';

/** How long the execution that a commit starts has to finish, before the sweep starts another. */
export const GRACE_SECONDS = 20;

export function wakeAt(instant: string | undefined): Attributes {
  return { wakePk: instant && WAKE, wakeAt: instant, attempts: undefined };
}

export function dueBy(instant: string): Range {
  return { index: 'byWake', pk: WAKE, between: ['0', instant] };
}
