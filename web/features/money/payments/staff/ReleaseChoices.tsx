import type { ReactNode } from 'react';
import { formatRands, sumCents } from '#shared/lib/values/money.ts';
import type { PayoutView } from '#shared/money/payments/schemas.ts';
import { MoveButton } from '#web/project/MoveDialog.tsx';
import { useAction, useProject } from '#web/project/open-project.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Row } from '#web/ui/Layout.tsx';

/** Finance's two ways to release a payout that has its three signatures. */
export function ReleaseChoices({ payout }: { payout: PayoutView }): ReactNode {
  const { id } = useProject().project;
  const waiting = payout.payments.filter(({ state }) => state === 'pending');
  if (!useAction('releaseByHand') || !payout.signatures.ceSignature || waiting.length === 0) return null;
  const total = formatRands(sumCents(waiting.map(({ amount }) => amount)));
  return (
    <Row>
      <ButtonLink look="primary" to={`/desk/payments?project=${id}`}>
        Put in a bank file
      </ButtonLink>
      <MoveButton action="releaseByHand" input={{ paymentIds: waiting.map((payment) => payment.id) }}>
        <p>
          You will enter {total} at the bank yourself. Once it is released it cannot be cancelled, or go into a bank
          file.
        </p>
      </MoveButton>
    </Row>
  );
}
