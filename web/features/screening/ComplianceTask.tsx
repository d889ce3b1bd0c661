import type { ReactNode } from 'react';
import { DecisionBar } from '#web/ui/DecisionBar.tsx';
import { Checklist } from './Checklist.tsx';
import { ChecksSummary } from './ChecksStanding.tsx';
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
