import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import type { TaskFocus, Workspace } from '#shared/project/schemas.ts';
import { api } from '#web/data/api.ts';
import { queryClient } from '#web/data/queries.ts';
import { cachedWorkspace, isMovingByItself, tasksIn } from '#web/data/workspace.ts';
import type { Moved } from '#web/project/staff/MovedOn.tsx';
import { taskPath, workPath } from '#web/project/staff/my-work.ts';

/** Names each open task that this person owns, so that the same task opened again has another name. */
function ownTasksIn(workspace: Workspace | undefined): string[] {
  const all = workspace ? tasksIn(workspace) : [];
  return all.filter(({ ownsStage }) => ownsStage).map(({ task }) => `${task?.task} ${task?.stage} ${task?.since}`);
}

/** Calls back when a change made on this screen ends a task that this person owned. */
function onLeavingOwnStage(id: number, callback: () => void): () => void {
  const startedFrom = new Map<number, Workspace | undefined>();
  return queryClient.getMutationCache().subscribe((event) => {
    if (event.type === 'added') startedFrom.set(event.mutation.mutationId, cachedWorkspace(id));
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    const before = startedFrom.get(event.mutation.mutationId);
    const now = ownTasksIn(cachedWorkspace(id));
    if (ownTasksIn(before).some((task) => !now.includes(task))) callback();
  });
}

async function nextTaskPath(doneId: number): Promise<string> {
  const work = await api('GET /desk/work', { query: { limit: 20 } }).catch(() => []);
  const canBeDone = work.filter(({ kind, dueOn }) => kind !== 'stage' || dueOn !== null);
  const next = canBeDone.find(({ project }) => project.id !== doneId);
  return next ? workPath(next) : '/desk';
}

function canDo({ actions, task }: TaskFocus): boolean {
  const advance = actions.find(({ action }) => action === 'advance');
  const needsSomeoneElse = advance?.missing.some(({ field }) => field === 'person');
  return advance !== undefined && !needsSomeoneElse && task?.owner !== 'applicant';
}

/** After a decision, stays on this project if the user can do one of its open tasks. Otherwise opens their most overdue. */
export function useFollowMoves(workspace: Workspace): void {
  const { project, etag } = workspace;
  const { id } = project;
  const isMoving = isMovingByItself(workspace);
  const navigate = useNavigate();
  const [hasLeft, setLeft] = useState(false);

  useEffect(() => onLeavingOwnStage(id, () => setLeft(true)), [id]);
  useEffect(() => {
    const latest = cachedWorkspace(id);
    if (!hasLeft || isMoving || etag !== latest?.etag) return;
    // A recusal takes the task from this person, but doesn't move the project on.
    if (latest.isRecused) return;
    let isWanted = true;
    const theirs = tasksIn(latest).find(canDo)?.task;
    const tasks = theirs ? [theirs.label] : tasksIn(latest).flatMap(({ task }) => task?.label ?? []);
    const moved: Moved = {
      id,
      projectNumber: latest.project.projectNumber,
      stage: latest.project.currentStatus,
      tasks,
    };
    const here = theirs && (theirs === latest.task ? projectPath('staff', id) : taskPath(id, theirs.task));
    Promise.resolve(here ?? nextTaskPath(id)).then((path) => {
      if (!isWanted) return;
      setLeft(false);
      navigate(path, { state: { moved }, replace: Boolean(theirs) });
      scrollTo(0, 0);
    });
    return () => {
      isWanted = false;
    };
  }, [hasLeft, id, etag, isMoving, navigate]);
}
