import { type ReactNode, useState } from 'react';
import { roleLabels } from '#shared/lib/roles.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import type { PaymentsView, PaymentView, PayoutView } from '#shared/money/payments/schemas.ts';
import { useHasRole, useMe } from '#web/data/me.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Card, Muted, Row } from '#web/ui/Layout.tsx';
import { ReleaseChoices } from './ReleaseChoices.tsx';
import { CancelSurplus, PrepareSurplus, SignSurplus } from './SurplusForms.tsx';

/** A surplus that nobody has started to pay. */
export function SurplusOwed({ payments }: { payments: PaymentsView }): ReactNode {
  const [isPaying, setPaying] = useState(false);
  const isFinance = useHasRole('financeOfficer');
  if (payments.surplusOwed === '0.00' || payments.surplusPayments.some(({ isOpen }) => isOpen)) return null;
  const close = (): void => setPaying(false);
  const { surplusOwed, surplusAwaitingBank } = payments;
  const isAllWaiting = surplusAwaitingBank === surplusOwed;
  const title = `${formatMoney(surplusOwed)} ${isAllWaiting ? 'of surplus waits for the bank' : 'is owed to the contractor'}`;
  const button = (
    <Button look={isAllWaiting ? 'secondary' : 'primary'} onClick={() => setPaying(true)}>
      {isAllWaiting ? 'Pay without waiting' : 'Pay the surplus'}
    </Button>
  );
  return (
    <Card title={title} actions={isFinance && button}>
      <p>The buyer has paid more than the loan. The surplus takes the same three signatures as any payment.</p>
      {surplusAwaitingBank !== '0.00' && (
        <p>{`${formatMoney(surplusAwaitingBank)} rests on a receipt that was recorded by hand. It can be paid once that receipt is matched to its statement line, or sooner if finance gives a reason.`}</p>
      )}
      {isPaying && (
        <Dialog title="Pay the surplus" onClose={close}>
          <PrepareSurplus payments={payments} onDone={close} />
        </Dialog>
      )}
    </Card>
  );
}

/** The next step of a payment of surplus that is not yet released. */
export function SurplusActions({ payout, payment }: { payout: PayoutView; payment: PaymentView }): ReactNode {
  const [doing, setDoing] = useState<'sign' | 'cancel'>();
  const { fmrSignature, ceSignature } = payout.signatures;
  const signer = fmrSignature ? 'chiefExecutive' : 'fundManager';
  const me = useMe();
  const hasSigned = Object.values(payout.signatures).some(({ by }) => by.id === me.id);
  const isSigner = useHasRole(signer);
  const mayCancel = useHasRole('financeOfficer', 'fundManager', 'chiefExecutive');
  const Form = doing === 'sign' ? SignSurplus : CancelSurplus;
  const close = (): void => setDoing(undefined);
  const turn =
    isSigner && !hasSigned ? (
      <Button look="primary" onClick={() => setDoing('sign')}>
        Sign the surplus payment
      </Button>
    ) : (
      <Muted>{`Waiting for ${isSigner ? 'another' : 'the'} ${roleLabels[signer].toLowerCase()} to sign.`}</Muted>
    );
  return (
    <Row>
      {ceSignature ? <ReleaseChoices payout={payout} /> : turn}
      {mayCancel && (
        <Button look="quiet" onClick={() => setDoing('cancel')}>
          Cancel this payment
        </Button>
      )}
      {doing && (
        <Dialog title={doing === 'sign' ? 'Sign the surplus payment' : 'Cancel this payment'} onClose={close}>
          <Form payment={payment} onDone={close} />
        </Dialog>
      )}
    </Row>
  );
}
