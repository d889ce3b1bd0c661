import { projectPath } from '#shared/lib/site-paths.ts';
import type { WorkItem } from '#shared/office/work/routes.ts';
import type { TaskKey } from '#shared/project/task-table.ts';
import { type Pages, usePages } from '#web/data/queries.ts';

export function useMyWork(): Pages<WorkItem[]> {
  return usePages('GET /desk/work', {});
}

/** The workspace redirects `do/KIND` to the tab where that kind of side task is done. */
function sideTaskPath(projectId: number, kind: string): string {
  return `${projectPath('staff', projectId)}/do/${kind}`;
}

export function taskPath(projectId: number, task: TaskKey): string {
  return `${projectPath('staff', projectId)}?task=${task}`;
}

export function workPath({ project, kind, task }: WorkItem): string {
  if (!task) return sideTaskPath(project.id, kind);
  return task === project.currentStatus ? projectPath('staff', project.id) : taskPath(project.id, task);
}
