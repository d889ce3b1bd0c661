import { missingToAdvance } from '#shared/engine/advance.ts';
import { ruleOf } from '#shared/engine/rulebook.ts';
import { theWorkflow } from '#shared/lib/roles.ts';
import { isRare, leavingOut, type PlanTask } from '#shared/products/plan.ts';
import { planOf } from '#shared/products/plan-of.ts';
import { isStaffOn, ownsTask } from '#shared/project/access.ts';
import type { Context, OpenTask, Project } from '#shared/project/model.ts';
import { hasEnded, isAutomaticTask, labelOfTask, openTask } from '#shared/project/progress.ts';
import type { TaskView } from '#shared/project/schemas.ts';
import { taskOf } from '#shared/project/task-table.ts';

function openView(project: Project, context: Context, open: OpenTask): Partial<TaskView> {
  const { owner, stage, entry, dueAt } = open;
  // What a task lacks can give away a check's result, so only its owner is told.
  const missing =
    !isAutomaticTask(open) && ownsTask(project.head, context.actor, open)
      ? missingToAdvance(project, context, open)
      : [];
  return { state: 'open', label: labelOfTask(open), owner, stage, since: entry.at, dueAt, missing };
}

function taskView(project: Project, context: Context, { task, after, byRule }: PlanTask): TaskView {
  const { label, owner, stage } = taskOf(task);
  const finished = project.head.finished[task];
  const open = openTask(project.head, task);
  const doneBy = finished && finished.by !== theWorkflow.id ? finished.by : null;
  const unfinished = hasEnded(project.head) ? 'skipped' : 'waiting';
  return {
    ...{ task, label, stage, after: [...after], doneBy, dueAt: null, missing: [] },
    owner: byRule && doneBy === null ? 'rule' : (ruleOf(task).owner?.(project) ?? owner),
    state: finished ? (finished.isSkipped ? 'skipped' : 'done') : unfinished,
    since: finished?.at ?? null,
    ...(open && openView(project, context, open)),
  };
}

/** The project's plan as it stands. A task that is needed only sometimes is listed once it has been needed. */
export function taskViews(project: Project, context: Context): TaskView[] {
  const { head, records } = project;
  const isUnneeded = (row: PlanTask): boolean => {
    const finished = head.finished[row.task];
    return isRare(row) && !openTask(head, row.task) && (!finished || finished.isSkipped === true);
  };
  const isHidden = ({ task }: PlanTask): boolean =>
    !isStaffOn(head, context.actor) && taskOf(task).owner !== 'applicant';
  return leavingOut(planOf(records), (row) => isUnneeded(row) || isHidden(row)).map((row) =>
    taskView(project, context, row),
  );
}
