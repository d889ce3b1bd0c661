import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { dateAt } from '#shared/lib/values/dates.ts';
import { useRootStore } from '#web/data/store.tsx';
import { withTaskInFront, workspaceQuery } from '#web/data/workspace.ts';
import { KeepForms } from '#web/project/KeepForms.tsx';
import { ProjectContext } from '#web/project/open-project.ts';
import { Since } from '#web/ui/form/doubts.ts';
import { Loaded } from '#web/ui/Status.tsx';

/** Loads the project that the address names, for `useProject` in everything below it. */
export function OpenProject({ children }: { children: ReactNode }): ReactNode {
  const id = Number(useParams().id);
  const [search] = useSearchParams();
  const { openProject } = useRootStore();
  const workspace = useQuery(workspaceQuery(id));
  const name = workspace.data?.project.projectName;
  useEffect(() => {
    if (name !== undefined) openProject({ id, name });
  }, [id, name, openProject]);
  return (
    <Loaded query={workspace}>
      {(found) => (
        <ProjectContext key={id} value={withTaskInFront(found, search.get('task'))}>
          <Since value={dateAt(found.project.createdAt)}>
            <KeepForms>{children}</KeepForms>
          </Since>
        </ProjectContext>
      )}
    </Loaded>
  );
}
