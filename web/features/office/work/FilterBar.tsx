import { type ReactNode, useEffect, useState } from 'react';
import { mapValues, recordOf } from '#shared/lib/objects.ts';
import { actingRoles, roleLabels } from '#shared/lib/roles.ts';
import type { ProjectFilter } from '#shared/office/work/routes.ts';
import { isAutomatic } from '#shared/project/paths.ts';
import { phases } from '#shared/project/phases.ts';
import { stageNames, stages } from '#shared/project/stages.ts';
import { useApi } from '#web/data/queries.ts';
import { Select } from '#web/ui/form/Choices.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import type { SetFilter } from './filters.ts';
import styles from './work.module.css';

interface Props {
  filter: ProjectFilter;
  set: SetFilter;
}

/** The filters that the list has and the board doesn't. */
export function ListFilters({ filter, set }: Props): ReactNode {
  const { q = '', step: phase, stage } = filter;
  // The URL lags behind the typing, so its value is copied into the box only while nobody is typing.
  const [typed, setTyped] = useState(q);
  useEffect(() => {
    if (!document.activeElement?.matches('[name="q"]')) setTyped(q);
  }, [q]);
  const stagesShown = stageNames.filter((name) => !isAutomatic(name) && (!phase || stages[name].phase === phase));
  return (
    <>
      <TextField
        label="Name or number"
        input={{ type: 'search', name: 'q', maxLength: 200 }}
        value={typed}
        onChange={(value) => {
          setTyped(value);
          set({ q: value });
        }}
      />
      <Select
        label="Step"
        blank="Any"
        value={phase ?? ''}
        options={mapValues(phases, ({ label }) => label)}
        onChange={(value) => set({ step: value, stage: '' })}
      />
      <Select
        label="Stage"
        blank="Any"
        value={stage ?? ''}
        options={Object.fromEntries(stagesShown.map((name) => [name, stages[name].label]))}
        onChange={(value) => set({ stage: value })}
      />
    </>
  );
}

export function FilterBar({ filter, set, children }: Props & { children?: ReactNode }): ReactNode {
  const managers = useApi('GET /desk/managers', {}).data ?? [];
  const products = useApi('GET /desk/products', {}).data ?? [];
  const { product, managerId, owner, due } = filter;
  return (
    <search className={styles.filters}>
      {children}
      <Select
        label="Product"
        blank="Any"
        value={product ?? ''}
        options={Object.fromEntries(products.map(({ key, name }) => [key, name]))}
        onChange={(value) => set({ product: value })}
      />
      <Select
        label="Manager"
        blank="Anyone"
        value={String(managerId ?? '')}
        options={Object.fromEntries(managers.map(({ id, name }) => [id, name]))}
        onChange={(value) => set({ managerId: value })}
      />
      <Select
        label="Waiting on"
        blank="Anyone"
        value={owner ?? ''}
        options={recordOf(actingRoles, (role) => roleLabels[role])}
        onChange={(value) => set({ owner: value })}
      />
      <Select
        label="Deadline"
        blank="Any"
        value={due ?? ''}
        options={{ overdue: 'Overdue' }}
        onChange={(value) => set({ due: value })}
      />
    </search>
  );
}
