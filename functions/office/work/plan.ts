import { findUsers } from '#functions/store/users.ts';
import { taskViews } from '#shared/engine/views/tasks.ts';
import { openTaskViews } from '#shared/office/work/open-tasks.ts';
import type { PlanView } from '#shared/office/work/routes.ts';
import type { Context, Project } from '#shared/project/model.ts';

export async function planView(project: Project, context: Context): Promise<PlanView> {
  const { head, records } = project;
  const tasks = taskViews(project, context);
  const users = await findUsers(tasks.flatMap(({ doneBy }) => doneBy ?? []));
  const nameOf = (id: number): string => users.find((user) => user.id === id)?.profile.fullName || `User ${id}`;
  const { key, name, version } = records.product.pinned;
  return {
    product: { key, name, version },
    openTasks: openTaskViews(head, context),
    tasks: tasks.map((task) => ({ ...task, doneByName: task.doneBy === null ? '' : nameOf(task.doneBy) })),
    ruleDecisions: records.ruleDecisions.made,
  };
}
