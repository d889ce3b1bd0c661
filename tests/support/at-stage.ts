import { standardFinished, standardOpenTasks } from '#shared/project/standard-progress.ts';

/** The head of a Standard project that has come straight to this stage. */
export function headAt(head, stage) {
  const moved = { ...head, stage };
  return { ...moved, openTasks: standardOpenTasks(moved), finished: standardFinished(stage) };
}
