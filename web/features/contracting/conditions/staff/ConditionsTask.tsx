import type { ReactNode } from 'react';
import { conditionsForm } from '#shared/contracting/conditions/forms.ts';
import { linesIn } from '#shared/lib/forms/values.ts';
import { useAgreements } from '#web/features/contracting/agreements/agreements.ts';
import { CessionNotice } from '#web/features/contracting/agreements/CessionNotice.tsx';
import { BankingDocuments, useConditions } from '#web/features/contracting/conditions/BankingDocuments.tsx';
import styles from '#web/features/contracting/contracting.module.css';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { type Draft, useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import { Kept } from '#web/ui/form/Kept.tsx';
import { lineOf } from '#web/ui/form/rows.ts';
import { controlProps, useForm } from '#web/ui/form/use-form.ts';
import { Card, Prose, Split } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';

export type ConditionsDraft = Draft<typeof conditionsForm.fields>;

export function Checklist({ draft, conditions }: { draft: ConditionsDraft; conditions: string[] }): ReactNode {
  if (conditions.length === 0) return <Empty title="The committee set no conditions" />;
  // An API client may have saved fewer lines than there are conditions.
  const padded: ConditionsDraft = {
    ...draft,
    set: (name, change) =>
      draft.set(name, (held) => {
        const lines = conditions.map((_condition, index) => linesIn(held)[index] ?? {});
        return typeof change === 'function' ? change(lines) : change;
      }),
  };
  return (
    <ol className={styles.list}>
      {[...conditions.entries()].map(([index, condition]) => (
        <li key={index}>
          <h3>Condition {index + 1}</h3>
          <Prose>{condition}</Prose>
          <Controls form={lineOf(padded, 'checklist', index)} prefix={`checklist.${index}.`} isDense />
        </li>
      ))}
    </ol>
  );
}

export default function ConditionsTask(): ReactNode {
  const draft = useDraft(conditionsForm);
  const agreements = useAgreements().data;
  const signing = useForm({ place: { kind: 'text', label: 'Town or city where you are signing' } });
  return (
    <>
      <ErrorSummary faults={draft.faults} />
      <SaveProblems draft={draft} />
      <Loaded query={useConditions()}>
        {(conditions) => (
          <Split aside={<BankingDocuments conditions={conditions} />}>
            <Card title="The committee’s conditions" actions={<SaveState draft={draft} />}>
              <Checklist draft={draft} conditions={conditions.conditions} />
            </Card>
            <Card title="Your signature">
              <Kept form={signing} />
              <TextField {...controlProps(signing, 'place')} isOptional />
            </Card>
            {agreements && <CessionNotice list={agreements} />}
          </Split>
        )}
      </Loaded>
      <DecisionBar form={draft} input={{ ...signing.values, capacity: 'Project manager' }} />
    </>
  );
}
