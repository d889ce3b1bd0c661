import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { limits } from '#shared/lib/limits.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney, formatRands, fromCents, toCents, typedCents } from '#shared/lib/values/money.ts';
import type { LoanView } from '#shared/money/ledger/loans.ts';
import type { BankLineView } from '#shared/money/statements/schemas.ts';
import { hasCode, send } from '#web/data/api.ts';
import { useApiChange } from '#web/data/queries.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Select } from '#web/ui/form/Choices.tsx';
import { Controls, lineOf } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Row } from '#web/ui/Layout.tsx';
import { ErrorMessage } from '#web/ui/Status.tsx';

interface Props {
  line: BankLineView;
  /** The server warned that this payment may already be in the ledger. */
  mayBeDuplicate: boolean;
  onClose: () => void;
}

const fields = defineFields({
  shares: {
    kind: 'list',
    label: 'Shares',
    lineLabel: 'share',
    fields: {
      projectId: { kind: 'text', label: 'Project', required: 'Choose one, or remove the share.' },
      amount: { kind: 'money', label: 'Amount', required: true },
    },
  },
  note: {
    kind: 'text',
    label: 'What the rest is',
    hint: 'Such as bank interest, or a refund from a supplier.',
    required: true,
  },
});

/** Starts from the suggestions if they add up to the line. If several each match its full amount, a person must choose. */
export function suggestedShares({ suggestions, unmatched }: BankLineView): { projectId: number; amount: string }[] {
  const total = suggestions.reduce((sum, { amount }) => sum + toCents(amount), 0);
  return total === toCents(unmatched) ? suggestions.map(({ projectId, amount }) => ({ projectId, amount })) : [];
}

async function allLoans(cursor?: string): Promise<LoanView[]> {
  const { body, next } = await send('GET /loans', { query: { limit: limits.largestPageSize, cursor } });
  return next ? [...body, ...(await allLoans(next))] : body;
}

export function MatchDialog({ line, mayBeDuplicate, onClose }: Props): ReactNode {
  const suggested = suggestedShares(line).map(({ projectId, amount }) => ({ projectId: String(projectId), amount }));
  const form = useForm(fields, { shares: suggested });
  const [isSeparate, setSeparate] = useState(false);
  const match = useApiChange('POST /statements/lines/{line}/match');
  const loans = useQuery({ queryKey: ['all loans'], queryFn: () => allLoans() });
  const options = Object.fromEntries(
    [...line.suggestions, ...(loans.data ?? [])].map((loan) => [
      loan.projectId,
      `${loan.projectNumber} ${loan.businessName}, owes ${formatMoney(loan.owed)}`,
    ]),
  );
  const { shares, note } = form.values;
  const rest = shares.reduce((left, { amount }) => left - typedCents(amount), toCents(line.unmatched));
  const isRecorded = line.suggestions.some((each) => each.reasons.includes('recordedByHand'));
  const submit = (): Promise<void> =>
    match
      .mutateAsync({ params: { line: line.id }, body: { shares, note: rest > 0 ? note : '', isSeparate } })
      .then(onClose);
  return (
    <Dialog title={`Match ${formatMoney(line.unmatched)}`} isWide onClose={onClose}>
      <p className={styles.text}>{`${formatDate(line.date)}: ${line.description}`}</p>
      <ErrorMessage error={loans.error} />
      <SubmitForm
        form={form}
        only={rest > 0 ? undefined : ['shares']}
        label={shares.length > 0 ? 'Confirm the match' : 'Set it aside'}
        onSubmit={submit}
        onCancel={onClose}
      >
        {[...shares.entries()].map(([index, share]) => (
          <fieldset key={index} className={styles.share} aria-label={`Share ${index + 1}`}>
            <Select
              label="Project"
              name={`shares.${index}.projectId`}
              options={options}
              value={share.projectId}
              onChange={(id) => lineOf(form, 'shares', index).set('projectId', id)}
            />
            <Controls form={lineOf(form, 'shares', index)} only={['amount']} prefix={`shares.${index}.`} />
            <Button
              look="quiet"
              onClick={() =>
                form.set(
                  'shares',
                  shares.filter((each) => each !== share),
                )
              }
            >
              Remove
            </Button>
          </fieldset>
        ))}
        <Row isSpread>
          <Button
            onClick={() => form.set('shares', [...shares, { projectId: '', amount: rest > 0 ? fromCents(rest) : '' }])}
          >
            {shares.length > 0 ? 'Add another project' : 'Credit a project'}
          </Button>
          <strong role="status">
            {rest < 0 ? `${formatRands(-rest)} too much` : `${formatRands(rest)} left over`}
          </strong>
        </Row>
        {rest > 0 && <Controls form={form} only={['note']} />}
        {(mayBeDuplicate || isRecorded || isSeparate || hasCode(match.error, 'already_exists')) && (
          <Checkbox
            label="This is another payment, not the one on the ledger"
            isChecked={isSeparate}
            onChange={setSeparate}
          />
        )}
      </SubmitForm>
    </Dialog>
  );
}
