import type { ReactNode } from 'react';
import { conditionsForm } from '#shared/contracting/conditions/forms.ts';
import { PackToCountersign } from '#web/features/contracting/sitting/staff/PackToCountersign.tsx';
import { CancelButtons } from '#web/features/money/payments/staff/CancelButtons.tsx';
import { DrawdownTask } from '#web/features/money/payments/staff/DrawdownTask.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { useDraft } from '#web/project/use-draft.ts';

/** One signature approves the payment and countersigns the pack, so this screen has parts from two areas. */
export default function ApprovePayment(): ReactNode {
  const draft = useDraft(conditionsForm);
  return (
    <DrawdownTask lead={() => <PackToCountersign draft={draft} />}>
      <DecisionBar form={draft} input={{ capacity: 'Fund manager' }}>
        <CancelButtons />
      </DecisionBar>
    </DrawdownTask>
  );
}
