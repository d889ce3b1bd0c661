import type { UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import type { AgreementName } from '#shared/contracting/agreements/kinds.ts';
import type { AgreementList, AgreementView, ListedAgreement } from '#shared/contracting/agreements/routes.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';

export function useAgreements(): UseQueryResult<AgreementList> {
  return useApi('GET /projects/{id}/agreements', { params: { id: useProject().project.id } });
}

export function useAgreement(name: AgreementName): UseQueryResult<AgreementView> {
  return useApi('GET /projects/{id}/agreements/{name}', { params: { id: useProject().project.id, name } });
}

interface Choice {
  chosen: ListedAgreement | undefined;
  /** Goes on to the first agreement that is still waiting. */
  moveOn: () => void;
}

/** The agreement that the address names or, failing that, the first that is waiting. */
export function useChosen(agreements: ListedAgreement[], isWaiting: (agreement: ListedAgreement) => boolean): Choice {
  const [search, setSearch] = useSearchParams();
  const named = agreements.find(({ name }) => name === search.get('agreement'));
  return {
    chosen: named ?? agreements.find(isWaiting) ?? agreements[0],
    moveOn: () => named && setSearch({}, { replace: true }),
  };
}
