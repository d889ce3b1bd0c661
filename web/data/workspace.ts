import { queryOptions } from '@tanstack/react-query';
import { isAutomaticTask } from '#shared/project/progress.ts';
import type { TaskFocus, Workspace } from '#shared/project/schemas.ts';
import { api } from './api.ts';
import { cacheRead, withOfflineCache } from './offline/cached-reads.ts';
import { queryClient } from './queries.ts';

const AUTOMATIC_STAGE_POLL_MS = 700;

/** Each open task, with what this person may do on it. */
export function tasksIn(workspace: Workspace): TaskFocus[] {
  return [workspace, ...(workspace.otherTasks ?? [])];
}

/** The forms of all this person's open tasks, whichever is in front. */
export function editableIn(workspace: Workspace): string[] {
  return tasksIn(workspace).flatMap(({ editable }) => editable);
}

/** Staff open many people's projects, so their devices cache only those where they have a form to fill in. */
function shouldCache(workspace: Workspace): boolean {
  return workspace.side === 'applicant' || editableIn(workspace).length > 0;
}

/** Whether the workflow or a rule is about to do one of the open tasks. */
export function isMovingByItself(workspace: Workspace): boolean {
  return tasksIn(workspace).some(({ task }) => task && isAutomaticTask(task));
}

/** The workspace with the named open task in front, in place of the one that the server chose. */
export function withTaskInFront(workspace: Workspace, key: string | null): Workspace {
  const { task, ownsStage, actions, editable, arrival, otherTasks = [] } = workspace;
  const named = otherTasks.find((other) => other.task?.task === key);
  if (!named) return workspace;
  const others = [{ task, ownsStage, actions, editable, arrival }, ...otherTasks.filter((other) => other !== named)];
  return { ...workspace, ...named, otherTasks: others };
}

export function workspaceQuery(id: number): ReturnType<typeof queryOptions<Workspace>> {
  return queryOptions<Workspace>({
    queryKey: ['workspace', id],
    queryFn: withOfflineCache(() => api('GET /projects/{id}/workspace', { params: { id } }), shouldCache),
    refetchInterval: ({ state: { data } }) => (data && isMovingByItself(data) ? AUTOMATIC_STAGE_POLL_MS : false),
  });
}

export function cachedWorkspace(id: number): Workspace | undefined {
  return queryClient.getQueryData(workspaceQuery(id).queryKey);
}

export function ensureWorkspace(id: number): Promise<Workspace> {
  return queryClient.ensureQueryData({ ...workspaceQuery(id), retry: false });
}

export function fetchWorkspace(id: number): Promise<Workspace> {
  return queryClient.fetchQuery({ ...workspaceQuery(id), staleTime: 0, retry: false });
}

/** Cancels any read in progress, which could otherwise replace this reply with older data. */
export async function storeWorkspace(workspace: Workspace): Promise<void> {
  const { queryKey } = workspaceQuery(workspace.project.id);
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, workspace);
  cacheRead(queryKey, shouldCache(workspace) ? workspace : undefined);
}
