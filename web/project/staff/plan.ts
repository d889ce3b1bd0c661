import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PlanView } from '#shared/office/work/routes.ts';
import { api } from '#web/data/api.ts';
import { useProject } from '#web/project/open-project.ts';

/** Read again whenever the project changes, which a rule can make it do at any moment. */
export function usePlan(): UseQueryResult<PlanView> {
  const { id, updatedAt, currentStatus } = useProject().project;
  return useQuery({
    queryKey: ['plan', id, updatedAt, currentStatus],
    queryFn: () => api('GET /projects/{id}/plan', { params: { id } }),
    placeholderData: keepPreviousData,
  });
}
