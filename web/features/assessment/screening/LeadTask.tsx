import type { ReactNode } from 'react';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { Flags } from '#web/project/staff/Flags.tsx';
import { ProjectSummary } from '#web/project/staff/ProjectSummary.tsx';
import { Split } from '#web/ui/Layout.tsx';

export default function LeadTask(): ReactNode {
  return (
    <>
      <Split aside={<DocumentEvidence />}>
        <Flags />
        <ProjectSummary />
      </Split>
      <DecisionBar />
    </>
  );
}
