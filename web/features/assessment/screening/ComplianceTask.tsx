import type { ReactNode } from 'react';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Checklist } from './Checklist.tsx';
import { ChecksSummary } from './ChecksSummary.tsx';
import { Exceptions } from './Exceptions.tsx';

export default function ComplianceTask(): ReactNode {
  return (
    <>
      <Checklist groups={['company']} isTask>
        <ChecksSummary />
        <Exceptions />
      </Checklist>
      <DecisionBar />
    </>
  );
}
