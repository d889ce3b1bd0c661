import { useSearchParams } from 'react-router';
import { isKeyOf } from '#shared/lib/objects.ts';
import { actingRoles } from '#shared/lib/roles.ts';
import type { ProjectFilter } from '#shared/office/work/routes.ts';
import { phases } from '#shared/project/phases.ts';
import { stages } from '#shared/project/stages.ts';

export type SetFilter = (changes: Partial<Record<keyof ProjectFilter, string>>) => void;

/** Filters live in the address, so a list can be linked to. A value that means nothing is ignored. */
export function useFilter(): [ProjectFilter, SetFilter] {
  const [params, setParams] = useSearchParams();
  const { q, step = '', stage = '', product, managerId, owner, due } = Object.fromEntries(params);
  const filter: ProjectFilter = {
    q: q?.slice(0, 200) || undefined,
    step: isKeyOf(phases, step) ? step : undefined,
    stage: isKeyOf(stages, stage) ? stage : undefined,
    product: product?.slice(0, 200) || undefined,
    owner: actingRoles.find((role) => role === owner),
    managerId: Number(managerId) || undefined,
    due: due === 'overdue' ? due : undefined,
  };
  const set: SetFilter = (changes) => {
    const entries = Object.entries({ ...Object.fromEntries(params), ...changes });
    setParams(
      entries.filter(([, value]) => value),
      { replace: true },
    );
  };
  return [filter, set];
}
