import { isSame, keysOf } from '#shared/lib/objects.ts';
import { theWorkflow } from '#shared/lib/roles.ts';
import { type PlanTask, tasksBefore } from '#shared/products/plan.ts';
import { planOf } from '#shared/products/plan-of.ts';
import type { Context, FinishedTask, Head, OpenTask, Project } from '#shared/project/model.ts';
import { openTask } from '#shared/project/progress.ts';
import { stages } from '#shared/project/stages.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import { needsOf } from './advance.ts';
import { relianceOf } from './reopen.ts';

/** What remains of a project's work on another product's plan. */
export interface CarriedOver {
  finished: Head['finished'];
  /** The open tasks that keep their owner and deadline. */
  stillOpen: OpenTask[];
  /** The open tasks that a rule has already left to a person. */
  forPerson: TaskKey[];
  /** The tasks whose approvals are taken back, in the old plan's order. */
  dropped: TaskKey[];
}

/** These put a case to the approvers. It rests on every task before it, and on the product's price and mandates. */
const CASES: readonly TaskKey[] = ['FMRECCOMENDATION', 'creditPaper'];

/** Plans divide the reviews of documents differently, so one counts as done if tasks under other keys did all its stages. */
function doneElsewhere({ finished }: Head, task: TaskKey): FinishedTask | undefined {
  const { stage, covers } = taskOf(task);
  const doers = covers.map((covered) =>
    keysOf(finished).find((key) => !finished[key]?.isSkipped && taskOf(key).covers.includes(covered)),
  );
  const [first] = doers;
  return first && stages[stage].phase === 'screening' && doers.every(Boolean) ? finished[first] : undefined;
}

/** A need that was unmet on the old product too was allowed as an exception, or is a document that has since expired. */
function hasNewNeeds(before: Project, after: Project, context: Context, task: TaskKey): boolean {
  const unmet = (project: Project): string[] =>
    needsOf(project, context, { task, stage: taskOf(task).stage }).map(({ field }) => field);
  const known = before.head.finished[task] ? unmet(before) : [];
  return unmet(after).some((field) => !known.includes(field));
}

function hasSameTerms(before: Project, after: Project): boolean {
  const [old, next] = [before, after].map(({ records }) => [
    records.product.pinned.prices,
    records.product.pinned.mandates,
  ]);
  return isSame(old, next);
}

/** `after` is the project with its new product, and with the head that it had. */
export function carryOver(before: Project, after: Project, context: Context): CarriedOver {
  const { head } = before;
  const [oldPlan, plan] = [planOf(before.records), planOf(after.records)];
  const finished: Head['finished'] = {};
  const toRedo = new Set<TaskKey>();

  const hasGround = (task: TaskKey): boolean => {
    const earlier = [...tasksBefore(plan, task)];
    if (![task, ...earlier].some((each) => CASES.includes(each))) return !earlier.some((each) => toRedo.has(each));
    return hasSameTerms(before, after) && earlier.every((each) => finished[each]);
  };
  const carried = (row: PlanTask): FinishedTask | undefined => {
    const { task, onlyIf, byRule } = row;
    const done = head.finished[task] ?? doneElsewhere(head, task);
    if (!hasGround(task)) return undefined;
    if (taskOf(task).owner === 'workflow' && row.after.every((each) => finished[each]))
      return done ?? { by: theWorkflow.id, at: context.now, isSkipped: true };
    if (done?.isSkipped) return onlyIf || byRule === 'shortTrack' ? done : undefined;
    if (!done || hasNewNeeds(before, after, context, task)) return undefined;
    return { ...done, reliedOn: relianceOf(row, after, context) };
  };
  for (const row of plan) {
    const kept = carried(row);
    if (kept) finished[row.task] = kept;
    else if (head.finished[row.task] && !head.finished[row.task]?.isSkipped) toRedo.add(row.task);
  }

  const goingOn = plan.flatMap((row) => {
    const [open, oldRow] = [openTask(head, row.task), oldPlan.find(({ task }) => task === row.task)];
    return open && oldRow && hasGround(row.task) ? [{ open, row, oldRow }] : [];
  });
  const termsOf = ({ hours, days, byRule }: PlanTask): unknown => ({ hours, days, byRule });
  return {
    finished,
    stillOpen: goingOn.filter(({ row, oldRow }) => isSame(termsOf(row), termsOf(oldRow))).map(({ open }) => open),
    forPerson: goingOn.filter(({ open, oldRow }) => oldRow.byRule && open.owner !== 'rule').map(({ row }) => row.task),
    dropped: oldPlan
      .map(({ task }) => task)
      .filter((task) => !finished[task] && !goingOn.some(({ row }) => row.task === task)),
  };
}
