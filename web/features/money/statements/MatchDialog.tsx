import { useQuery } from '@tanstack/react-query';
import { type ComponentProps, Fragment, type ReactNode, useState } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { limits } from '#shared/lib/limits.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney, formatRands, fromCents, toCents, typedCents } from '#shared/lib/values/money.ts';
import type { LedgerLine } from '#shared/money/ledger/lines.ts';
import type { LoanView } from '#shared/money/ledger/loans.ts';
import { type Question, receiptKey } from '#shared/money/ledger/questions.ts';
import type { BankLineView, Suggestion } from '#shared/money/statements/schemas.ts';
import { send } from '#web/data/api.ts';
import { useApi, useApiChange } from '#web/data/queries.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { questionsOf, SameMoney } from '#web/features/money/ledger/staff/SameMoney.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Select } from '#web/ui/form/Choices.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { RemoveButton, UndoRemoval } from '#web/ui/form/Remove.tsx';
import { lineOf, removeRow } from '#web/ui/form/rows.ts';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Row } from '#web/ui/Layout.tsx';
import { Callout, ErrorMessage } from '#web/ui/Status.tsx';

interface Props {
  line: BankLineView;
  /** What the server has already asked about this line. */
  asked: readonly Question[];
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

async function allLoans(state: 'open' | 'settled', cursor?: string): Promise<LoanView[]> {
  const { body, next } = await send('GET /loans', { query: { state, limit: limits.largestPageSize, cursor } });
  return next ? [...body, ...(await allLoans(state, next))] : body;
}

interface TypedProps extends Omit<ComponentProps<typeof SameMoney>, 'questions'> {
  projectId: number;
  amount: string;
}

/** Offers the project's receipts that no statement has shown. A share of the same amount confirms one. */
function TypedReceipts({ projectId, amount, ...answers }: TypedProps): ReactNode {
  const ledger = useApi('GET /projects/{id}/ledger', { params: { id: projectId }, query: {} }).data;
  const waiting = ledger?.lines.filter(({ entryId }) => ledger.internal?.unreconciled.includes(entryId ?? '')) ?? [];
  const isEqual = (receipt: LedgerLine): boolean => toCents(receipt.amount) === typedCents(amount);
  const describe = (receipt: LedgerLine): string => `${formatMoney(receipt.amount)} of ${formatDate(receipt.date)}`;
  const others = waiting.filter((receipt) => !isEqual(receipt));
  const questions = waiting.filter(isEqual).map((receipt) => ({
    key: receiptKey(projectId, receipt.entryId ?? ''),
    message: `${describe(receipt)} was recorded by hand. This line confirms it and adds nothing, unless you tick.`,
  }));
  return (
    <>
      {others.length > 0 && (
        <Callout title="Recorded by hand, and not yet on a statement">
          {`${others.map(describe).join('; ')}. If that is this payment with a wrong amount, reverse it first.`}
        </Callout>
      )}
      <SameMoney questions={questions} {...answers} />
    </>
  );
}

export function MatchDialog({ line, asked, onClose }: Props): ReactNode {
  const suggested = suggestedShares(line).map(({ projectId, amount }) => ({ projectId: String(projectId), amount }));
  const form = useForm(fields, { shares: suggested }, { about: line.id });
  const [questions, setQuestions] = useState([...line.mayRepeat, ...asked]);
  const [separateFrom, setSeparateFrom] = useState<string[]>([]);
  const [hasSettled, setHasSettled] = useState(false);
  const match = useApiChange('POST /statements/lines/{line}/match');
  const loans = useQuery({ queryKey: ['all loans'], queryFn: () => allLoans('open') });
  const settled = useQuery({ queryKey: ['settled loans'], queryFn: () => allLoans('settled'), enabled: hasSettled });
  const name = (loan: Suggestion | LoanView): string => `${loan.projectNumber} ${loan.businessName}`;
  const options = Object.fromEntries([
    ...[...line.suggestions, ...(loans.data ?? [])].map((loan) => [
      loan.projectId,
      `${name(loan)}, owes ${formatMoney(loan.owed)}`,
    ]),
    ...(settled.data ?? []).map((loan) => [loan.projectId, `${name(loan)}, settled`]),
  ]);
  const { shares, note } = form.values;
  const rest = shares.reduce((left, { amount }) => left - typedCents(amount), toCents(line.unmatched));
  const submit = (): Promise<void> =>
    match
      .mutateAsync(
        { params: { line: line.id }, body: { shares, note: rest > 0 ? note : '', separateFrom } },
        { onError: (error) => setQuestions([...questions, ...questionsOf(error)]) },
      )
      .then(onClose);
  const answers = { separateFrom, onChange: setSeparateFrom };
  return (
    <Dialog title={`Match ${formatMoney(line.unmatched)}`} isWide onClose={onClose}>
      <p className={styles.text}>{`${formatDate(line.date)}: ${line.description}`}</p>
      <ErrorMessage error={loans.error ?? settled.error} />
      <SubmitForm
        form={form}
        only={rest > 0 ? undefined : ['shares']}
        label={shares.length > 0 ? 'Confirm the match' : 'Set it aside'}
        onSubmit={submit}
        onCancel={onClose}
      >
        {[...shares.entries()].map(([index, share]) => (
          <Fragment key={index}>
            <fieldset className={styles.share} aria-label={`Share ${index + 1}`}>
              <Select
                label="Project"
                name={`shares.${index}.projectId`}
                options={options}
                value={share.projectId}
                onChange={(id) => lineOf(form, 'shares', index).set('projectId', id)}
              />
              <Controls form={lineOf(form, 'shares', index)} only={['amount']} prefix={`shares.${index}.`} />
              <RemoveButton onClick={() => removeRow(form, 'shares', index)}>Remove</RemoveButton>
            </fieldset>
            {share.projectId && (
              <TypedReceipts projectId={Number(share.projectId)} amount={share.amount} {...answers} />
            )}
          </Fragment>
        ))}
        <UndoRemoval form={form} name="shares" />
        {shares.length > 0 && (
          <Checkbox label="List settled projects too" isChecked={hasSettled} onChange={setHasSettled} />
        )}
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
        {shares.length > 0 && <SameMoney questions={questions} {...answers} />}
      </SubmitForm>
    </Dialog>
  );
}
