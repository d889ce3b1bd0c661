import type { ReactNode } from 'react';
import { projectPath } from '#shared/lib/site-paths.ts';
import { useProject } from '#web/project/open-project.ts';
import { ProjectSummary } from '#web/project/staff/ProjectSummary.tsx';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card, Split } from '#web/ui/Layout.tsx';

export default function WalkInTask(): ReactNode {
  const { project } = useProject();
  return (
    <Split aside={<ProjectSummary />}>
      <Card title="This application is with the applicant">
        <p>If they are with you, you can fill it in for them. They sign the declaration in ink, and you upload it.</p>
        <div>
          <ButtonLink look="primary" to={projectPath('applicant', project.id)}>
            Fill it in for them
          </ButtonLink>
        </div>
      </Card>
    </Split>
  );
}
