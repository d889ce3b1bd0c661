import type { ReactNode } from 'react';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { Radios } from '#web/ui/form/Choices.tsx';
import type { ValueProps } from '#web/ui/form/Field.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';

/** The project managers, each with how much waits on them. */
export function ManagerChoice(props: Pick<ValueProps, 'value' | 'onChange' | 'error'>): ReactNode {
  const { userId } = useProject().project;
  return (
    <Loaded query={useApi('GET /desk/managers', {})}>
      {(all) => {
        const managers = all.filter(({ id }) => id !== userId);
        if (managers.length === 0) {
          return <Empty title="There is no project manager">Ask an administrator to give someone that role.</Empty>;
        }
        const options = Object.fromEntries(
          managers.map(({ id, name, tasks }) => [id, `${name} · ${tasks} ${tasks === 1 ? 'task' : 'tasks'} waiting`]),
        );
        return <Radios {...props} name="projectManagerID" label="Project manager" options={options} />;
      }}
    </Loaded>
  );
}
