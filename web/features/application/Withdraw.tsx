import type { ReactNode } from 'react';
import { MoveButton } from '#web/project/MoveDialog.tsx';
import { Row } from '#web/ui/Layout.tsx';

export function Withdraw(): ReactNode {
  return (
    <Row>
      <MoveButton action="withdraw" look="quiet">
        <p>We will stop working on this application. You cannot undo this, but you can apply again.</p>
      </MoveButton>
    </Row>
  );
}
