import type { ReactNode } from 'react';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { CancelButtons } from './CancelButtons.tsx';
import { DrawdownTask } from './DrawdownTask.tsx';

/** For the stages that ask only for a signature: the request's approval, and the instruction's second and third. */
export default function Countersign(): ReactNode {
  return (
    <DrawdownTask>
      <DecisionBar>
        <CancelButtons />
      </DecisionBar>
    </DrawdownTask>
  );
}
