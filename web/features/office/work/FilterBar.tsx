import { type ReactNode, useEffect, useState } from 'react';
import { mapValues } from '#shared/lib/objects.ts';
import type { ProjectFilter } from '#shared/office/work/routes.ts';
import { isAutomatic } from '#shared/project/paths.ts';
import { phases } from '#shared/project/phases.ts';
import { stageNames, stages } from '#shared/project/stages.ts';
import { useApi } from '#web/data/queries.ts';
import { Select } from '#web/ui/form/Choices.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import type { SetFilter } from './filters.ts';
import styles from './work.module.css';

export function FilterBar({ filter, set }: { filter: ProjectFilter; set: SetFilter }): ReactNode {
  const managers = useApi('GET /desk/managers', {}).data ?? [];
  const { q = '', step: phase, stage, managerId, due } = filter;
  // The URL lags behind the typing, so its value is copied into the box only while nobody is typing.
  const [typed, setTyped] = useState(q);
  useEffect(() => {
    if (!document.activeElement?.matches('[name="q"]')) setTyped(q);
  }, [q]);
  const stagesShown = stageNames.filter((name) => !isAutomatic(name) && (!phase || stages[name].phase === phase));
  return (
    <search className={styles.filters}>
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
      <Select
        label="Manager"
        blank="Anyone"
        value={String(managerId ?? '')}
        options={Object.fromEntries(managers.map(({ id, name }) => [id, name]))}
        onChange={(value) => set({ managerId: value })}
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
