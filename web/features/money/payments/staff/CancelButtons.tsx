import type { ReactNode } from 'react';
import { MoveButton } from '#web/project/MoveDialog.tsx';

/** A fund manager's ways to stop a drawdown. */
export function CancelButtons(): ReactNode {
  return (
    <>
      <MoveButton action="cancelDrawdown">
        <p>None of these payments will be made. The amount is freed, and the applicant is told.</p>
      </MoveButton>
      <MoveButton action="cancelUnreleased">
        <p>The payments that have gone to the bank stand. The others are cancelled, and their amounts are freed.</p>
      </MoveButton>
    </>
  );
}
