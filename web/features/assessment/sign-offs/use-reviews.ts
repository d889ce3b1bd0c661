import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Reviews } from '#shared/assessment/approval/routes.ts';
import { api } from '#web/data/api.ts';
import { useProject } from '#web/project/open-project.ts';

/** Read again with each save, so the figures follow what is being typed. */
export function useReviews(): UseQueryResult<Reviews> {
  const { project, etag } = useProject();
  return useQuery({
    queryKey: ['reviews', project.id, etag],
    queryFn: () => api('GET /projects/{id}/reviews', { params: { id: project.id } }),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
