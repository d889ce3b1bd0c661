import { newProject } from '#shared/engine/evolve.ts';
import { isRare, tasksBefore } from '#shared/products/plan.ts';
import { planOfProduct } from '#shared/products/plan-of.ts';
import { withWrites } from '#shared/project/model.ts';
import { standardFinished, standardOpenTasks } from '#shared/project/standard-progress.ts';
import { taskOf } from '#shared/project/task-table.ts';

/** The head of a Standard project that has come straight to this stage. */
export function headAt(head, stage) {
  const moved = { ...head, stage };
  return { ...moved, openTasks: standardOpenTasks(moved), finished: standardFinished(stage) };
}

/** A project on this product with these tasks open, each with its deadline, and all that they wait for over. */
export function projectWith(product, deadlines, since = '2027-02-01T06:00:00.000Z') {
  const blank = newProject({ id: 1, projectNumber: 'SPF-2027-0001', userId: 1 }, since);
  const plan = planOfProduct(product);
  const openTasks = Object.entries(deadlines).map(([task, dueAt]) => {
    const { stage, owner } = taskOf(task);
    return { task, stage, owner, entry: { seq: 1, at: since }, dueAt };
  });
  const over = plan.filter((row) => openTasks.some(({ task }) => tasksBefore(plan, task).has(row.task)));
  const finished = Object.fromEntries(
    over.map((row) => [row.task, { by: 2, ...(isRare(row) && { isSkipped: true }) }]),
  );
  const head = { ...blank.head, seq: 1, submittedAt: since, stage: openTasks[0].stage, openTasks, finished };
  return withWrites({ ...blank, head }, { product: { pinned: product } });
}
