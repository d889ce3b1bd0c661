import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { SignatureField } from '#shared/money/drawdowns/records.ts';
import type { PayoutView } from '#shared/money/payments/schemas.ts';
import { type Fact, Facts } from '#web/ui/Facts.tsx';
import { Muted } from '#web/ui/Layout.tsx';

const onRequest: readonly [SignatureField, string][] = [
  ['rfpSignatureApplicant', 'Asked by'],
  ['rfpSignature', 'Request approved by'],
];

const onInstruction: readonly [SignatureField, string][] = [
  ['pfaSignature', '1. Finance officer'],
  ['fmrSignature', '2. Fund manager'],
  ['ceSignature', '3. Chief executive'],
];

export function Signatures({ payout }: { payout: PayoutView }): ReactNode {
  const rows = [...(payout.kind === 'drawdown' ? onRequest : []), ...onInstruction].map(([field, label]): Fact => {
    const signed = payout.signatures[field];
    if (!signed) return [label, payout.isOpen && <Muted>Not signed yet</Muted>];
    return [
      label,
      <>
        {signed.by.name}
        <br />
        <Muted>{formatInstant(signed.at)}</Muted>
      </>,
    ];
  });
  return <Facts rows={rows} />;
}
