import type { ReactNode } from 'react';
import { useProject } from '#web/project/open-project.ts';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { DrawdownTask } from './DrawdownTask.tsx';

export default function Proofs(): ReactNode {
  const finishesItself = useProject().task?.task === 'prove';
  return (
    <DrawdownTask isApproved>
      {finishesItself ? <Muted>The drawdown is finished once every payment has its outcome.</Muted> : <DecisionBar />}
    </DrawdownTask>
  );
}
