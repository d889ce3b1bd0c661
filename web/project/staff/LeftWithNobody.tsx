import type { ReactNode } from 'react';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { Callout } from '#web/ui/Status.tsx';

function NoQuorum({ id }: { id: number }): ReactNode {
  const why = useApi('GET /projects/{id}/reviews', { params: { id } }).data?.whyNoQuorum;
  return why ? (
    <Callout tone="wrong" title="There can be no quorum">
      {why}
    </Callout>
  ) : null;
}

function NoManager(): ReactNode {
  const { project, sideTasks } = useProject();
  const managers = useApi('GET /users/projectmanagers/all', { query: { id: Number(project.projectManagerID) } }).data;
  if (!sideTasks.some(({ kind }) => kind === 'reassign') && managers?.length !== 0) return null;
  return (
    <Callout tone="wrong" title={`${project.projectManagerName} can no longer manage this project`}>
      <p>A fund manager can give it to another project manager, under More.</p>
    </Callout>
  );
}

/** Says so when nobody can do the project's work, and who can mend that. */
export function LeftWithNobody(): ReactNode {
  const { project, task, otherTasks } = useProject();
  const isVoting = [task, ...otherTasks.map((other) => other.task)].some((open) => open?.task === 'AWAITINGCIC');
  return (
    <>
      {isVoting && <NoQuorum id={project.id} />}
      {project.projectManagerID && project.step !== 'closed' && <NoManager />}
    </>
  );
}
