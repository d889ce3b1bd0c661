import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import type { Workspace } from '#shared/project/schemas.ts';
import { api } from '#web/data/api.ts';
import { queryClient } from '#web/data/queries.ts';
import { cachedWorkspace, isMovingByItself } from '#web/data/workspace.ts';
import type { Moved } from '#web/project/staff/MovedOn.tsx';
import { workPath } from '#web/project/staff/my-work.ts';

/** Names each open task that this person owns, so that the same task opened again has another name. */
function ownTasksIn(workspace: Workspace | undefined): string[] {
  const all = workspace ? [workspace, ...workspace.otherTasks] : [];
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

/** After a decision, stays on this project if the user owns its next stage. Otherwise opens their most overdue task. */
export function useFollowMoves(workspace: Workspace): void {
  const { project, actions, task, etag } = workspace;
  const { id, projectNumber, currentStatus } = project;
  const isMoving = isMovingByItself(workspace);
  const navigate = useNavigate();
  const [hasLeft, setLeft] = useState(false);
  const advance = actions.find(({ action }) => action === 'advance');
  const needsSomeoneElse = advance?.missing.some(({ field }) => field === 'person');
  const isTheirs = advance !== undefined && !needsSomeoneElse && task?.owner !== 'applicant';

  useEffect(() => onLeavingOwnStage(id, () => setLeft(true)), [id]);
  useEffect(() => {
    if (!hasLeft || isMoving || etag !== cachedWorkspace(id)?.etag) return;
    let isWanted = true;
    const moved: Moved = { id, projectNumber, stage: currentStatus };
    (isTheirs ? Promise.resolve(projectPath('staff', id)) : nextTaskPath(id)).then((path) => {
      if (!isWanted) return;
      setLeft(false);
      navigate(path, { state: { moved }, replace: isTheirs });
      scrollTo(0, 0);
    });
    return () => {
      isWanted = false;
    };
  }, [hasLeft, id, projectNumber, currentStatus, etag, isMoving, isTheirs, navigate]);
}
