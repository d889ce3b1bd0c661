import { addSeconds } from '#shared/lib/values/dates.ts';
import { type JobName, jobs } from '#shared/project/workflow-tasks.ts';
import { startJobExecution } from './executions.ts';
import type { Attributes, Key } from './item.ts';
import { log } from './log.ts';
import { wakeAt } from './wake.ts';

/** Attributes to store with an item. The sweep then runs the job on that item until the job writes `jobDone`. */
export function jobDue(job: JobName, now: string): Attributes {
  return { job, ...wakeAt(addSeconds(now, jobs[job].timeoutSeconds)) };
}

export const jobDone: Attributes = { job: undefined, ...wakeAt(undefined) };

/** Starts a job that was just stored, without waiting for the sweep. */
export function hurryJob(job: JobName, key: Key, now: string): Promise<void> {
  return startJobExecution(job, key, now).catch((error: unknown) =>
    log.warn('A job was not started, so the sweep will start it.', { job, error }),
  );
}
