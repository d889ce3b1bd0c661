import { type ReactNode, useState } from 'react';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Flags } from '#web/project/staff/Flags.tsx';
import { ManagerChoice } from '#web/project/staff/ManagerChoice.tsx';
import { ProjectSummary } from '#web/project/staff/ProjectSummary.tsx';
import { Card, Split } from '#web/ui/Layout.tsx';

export default function AssignTask(): ReactNode {
  const [picked, pick] = useState(useProject().project.projectManagerID);
  const managers = useApi('GET /desk/managers', {}).data;
  const projectManagerID = picked || (managers?.length === 1 ? String(managers[0]?.id) : '');
  return (
    <>
      <Split aside={<ProjectSummary />}>
        <Card title="Who will manage this project?">
          <ManagerChoice value={projectManagerID} onChange={pick} />
        </Card>
        <Flags />
      </Split>
      <DecisionBar input={projectManagerID ? { projectManagerID } : undefined} />
    </>
  );
}
