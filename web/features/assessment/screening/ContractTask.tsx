import type { ReactNode } from 'react';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Checklist } from './Checklist.tsx';
import { Exceptions } from './Exceptions.tsx';

export default function ContractTask(): ReactNode {
  return (
    <>
      <Checklist groups={['contract']} isTask>
        <Exceptions />
      </Checklist>
      <DecisionBar />
    </>
  );
}
