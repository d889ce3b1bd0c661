import { queryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import { api } from './api.ts';
import { withOfflineCache } from './offline/cached-reads.ts';

export type Site = ReplyOf<'GET /site'>;

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: withOfflineCache(() => api('GET /site', {})),
  staleTime: Number.POSITIVE_INFINITY,
  meta: { isLasting: true },
});

export function useSite(): UseQueryResult<Site> {
  return useQuery(siteQuery);
}

export function useFundName(): string {
  return useSite().data?.brand.name ?? 'SP Fund';
}
