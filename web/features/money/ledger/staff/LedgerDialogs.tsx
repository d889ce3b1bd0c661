import { type ReactNode, useState } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import type { LedgerLine } from '#shared/money/ledger/lines.ts';
import type { LedgerView } from '#shared/money/ledger/view.ts';
import { hasCode } from '#web/data/api.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { Checkbox } from '#web/ui/form/Choices.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { FormDialog } from './FormDialog.tsx';

interface Props {
  ledger: LedgerView;
  onClose: () => void;
}

const reason = { kind: 'longText', label: 'Reason', required: true } as const;

const receiptFields = defineFields({
  amount: { kind: 'money', label: 'Amount received', required: true },
  date: { kind: 'date', label: 'Date received', required: true },
  reference: { kind: 'text', label: 'Reference', hint: 'The applicant sees this on their statement.' },
});

export function ReceiptDialog({ ledger, onClose }: Props): ReactNode {
  const { project, today } = useProject();
  const record = useProjectChange('POST /projects/{id}/ledger/receipts');
  const [isSeparate, setSeparate] = useState(false);
  const mayBeDuplicate = isSeparate || hasCode(record.error, 'already_exists');
  return (
    <FormDialog
      title="Record a receipt"
      fields={receiptFields}
      initial={{ date: today }}
      onSubmit={(values) => record.mutateAsync({ params: { id: project.id }, body: { ...values, isSeparate } })}
      onClose={onClose}
      below={
        mayBeDuplicate && <Checkbox label="This is another payment" isChecked={isSeparate} onChange={setSeparate} />
      }
    >
      <p>{`${formatMoney(ledger.owed)} is owed today. When the bank statement is imported, this receipt is matched to its line and not counted again.`}</p>
    </FormDialog>
  );
}

export function WriteOffDialog({ ledger, onClose }: Props): ReactNode {
  const { id } = useProject().project;
  const propose = useProjectChange('POST /projects/{id}/ledger/writeoffs');
  return (
    <FormDialog
      title="Propose a write-off"
      fields={{ amount: { kind: 'money', label: 'Amount to write off', required: true }, reason }}
      initial={{ amount: ledger.owed }}
      onSubmit={(body) => propose.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <p>
        A fund manager must approve it, and it stops further drawdowns. If the buyer pays later, the fund recovers this
        before any surplus arises.
      </p>
    </FormDialog>
  );
}

export function ExtensionDialog({ ledger, onClose }: Props): ReactNode {
  const { id } = useProject().project;
  const extend = useProjectChange('POST /projects/{id}/ledger/extensions');
  return (
    <FormDialog
      title="Extend the due date"
      fields={{ dueOn: { kind: 'date', label: 'New due date', required: true }, reason }}
      onSubmit={(body) => extend.mutateAsync({ params: { id }, body })}
      onClose={onClose}
    >
      <p>{`It is now ${formatDate(ledger.dueOn ?? ledger.asAt)}. Interest goes on at the same rate, and the applicant is told the new date.`}</p>
    </FormDialog>
  );
}

export function ReversalDialog({ line, onClose }: { line: LedgerLine; onClose: () => void }): ReactNode {
  const { id } = useProject().project;
  const propose = useProjectChange('POST /projects/{id}/ledger/reversals');
  return (
    <FormDialog
      title="Propose a reversal"
      fields={{ reason }}
      onSubmit={(values) => propose.mutateAsync({ params: { id }, body: { ...values, entryId: line.entryId ?? '' } })}
      onClose={onClose}
    >
      <p>
        <strong>{`${line.description}, ${formatMoney(line.amount)} on ${formatDate(line.date)}`}</strong>
      </p>
      <p>Once a fund manager approves, the ledger is worked out as if this entry had never been made.</p>
      {(line.type === 'payout' || line.type === 'surplusPaid') && (
        <Callout title="Reverse a payment only if the bank has sent the money back">
          It is then marked as refused, and its amount can be paid again. For a wrong date, correct the payment under
          Payments instead.
        </Callout>
      )}
    </FormDialog>
  );
}
