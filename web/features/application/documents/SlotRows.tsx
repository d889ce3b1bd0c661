import type { ReactNode } from 'react';
import type { SlotView } from '#shared/application/documents/routes.ts';
import { LinkRow, Rows } from '#web/features/application/Rows.tsx';
import { describeSlot, isHeld, slotStatus, useOutgoing } from './slots.ts';

function SlotRow({ slot, base }: { slot: SlotView; base: string }): ReactNode {
  const [outgoing] = useOutgoing(slot);
  const why = slot.state === 'refused' ? slot.review?.reason : slot.request?.reason;
  const hint = why || (!isHeld(slot) && describeSlot(slot));
  return <LinkRow to={`${base}/${slot.slot}`} title={slot.label} hint={hint} status={slotStatus(slot, outgoing)} />;
}

/** Each row leads to `base/SLOT`. */
export function SlotRows({ slots, base }: { slots: readonly SlotView[]; base: string }): ReactNode {
  return (
    <Rows>
      {slots.map((slot) => (
        <SlotRow key={slot.slot} slot={slot} base={base} />
      ))}
    </Rows>
  );
}
