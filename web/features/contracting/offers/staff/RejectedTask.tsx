import type { ReactNode } from 'react';
import { OfferHistory } from '#web/features/contracting/offers/OfferHistory.tsx';
import { MoveButton } from '#web/project/MoveDialog.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Card, Split } from '#web/ui/Layout.tsx';

export default function RejectedTask(): ReactNode {
  return (
    <>
      <Split aside={<OfferHistory />}>
        <Card title="The offer was not taken up">
          <p>
            If you offer again, the project manager prices a new version within the amount that the committee approved.
            For a larger amount, send the project back to the fund manager’s recommendation.
          </p>
        </Card>
      </Split>
      <DecisionBar>
        <MoveButton action="decline" />
      </DecisionBar>
    </>
  );
}
