import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from '#functions/platform/errors.ts';
import type { Key } from '#functions/platform/item.ts';
import { getItem, updateItem } from '#functions/platform/table.ts';
import { claimKey } from '#functions/store/projects/keys.ts';
import { type WorkflowTaskName, workflowTasks } from '#shared/project/workflow-tasks.ts';
import type { ProjectTask } from './task-handler.ts';

/** The state machine tries a task four times, so a run that gives up waiting still outlasts a crashed run's claim. */
const LONGEST_WAIT_MS = 45_000;
const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;

/**
 * Waits for the claim. Undefined if another run has meanwhile done the work for event `seq`. A lease runs on the real
 * clock, because the call's `now` is when its state was entered, and a retry stays in the same state.
 */
async function acquire(key: Key, name: WorkflowTaskName, seq: number): Promise<string | undefined> {
  const holder = randomUUID();
  const startedAt = Date.now();
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const { holder: held, leaseEnds = 0, doneSeq } = (await getItem(key))?.attributes ?? {};
    // The write succeeded, and only its reply was lost.
    if (held === holder) return holder;
    if (Number(doneSeq) >= seq) return undefined;
    const at = Date.now();
    if (Number(leaseEnds) <= at) {
      const lease = { holder, leaseEnds: at + workflowTasks[name].timeoutSeconds * 1000 };
      if (await updateItem(key, lease, { holder: held, doneSeq })) return holder;
    } else if (at - startedAt > LONGEST_WAIT_MS) {
      throw new Unavailable(`Another run of ${name} is still at work on this project.`);
    }
    await sleep(pause);
  }
}

/**
 * Several executions can meet the same event. This lets one of them run the task, and no second run begins on that
 * project until it ends. The others wait, so that none reports an event as handled before its work is committed.
 */
export function claimed(name: WorkflowTaskName, task: ProjectTask): ProjectTask {
  return async (call, work) => {
    const key = claimKey(work.projectId, name);
    const holder = await acquire(key, name, work.seq);
    if (!holder) return;
    const free = { holder: undefined, leaseEnds: undefined };
    await task(call, work).catch(async (error: unknown) => {
      await updateItem(key, free, { holder });
      throw error;
    });
    await updateItem(key, { ...free, doneSeq: work.seq }, { holder });
  };
}
