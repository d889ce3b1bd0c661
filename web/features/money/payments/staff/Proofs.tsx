import type { ReactNode } from 'react';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { DrawdownTask } from './DrawdownTask.tsx';

export default function Proofs(): ReactNode {
  return (
    <DrawdownTask isApproved>
      <DecisionBar />
    </DrawdownTask>
  );
}
