import type { UseQueryResult } from '@tanstack/react-query';
import type { SlotView } from '#shared/application/documents/routes.ts';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import type { WorkItem } from '#shared/office/work/routes.ts';
import { useProject } from './project.ts';
import { type Pages, useApi, usePages } from './queries.ts';

export function useMyWork(): Pages<WorkItem[]> {
  return usePages('GET /desk/work', {});
}

/** The workspace leads from `do/KIND` to whichever tab that kind of side task is done on. */
export function sideTaskPath(projectId: number, kind: string): string {
  return `${projectPath('staff', projectId)}/do/${kind}`;
}

export function workPath({ project, kind }: WorkItem): string {
  return kind === 'stage' ? projectPath('staff', project.id) : sideTaskPath(project.id, kind);
}

export function useScreening(): UseQueryResult<ReplyOf<'GET /projects/{id}/screening'>> {
  return useApi('GET /projects/{id}/screening', { params: { id: useProject().project.id } });
}

export function useDocuments(): UseQueryResult<SlotView[]> {
  return useApi('POST /getdocumentdata', { body: { projectId: useProject().project.id } });
}
