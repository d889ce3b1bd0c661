import { type ReactNode, useState } from 'react';
import { formOf } from '#shared/engine/definitions.ts';
import type { FormKind } from '#shared/engine/records.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { useAction, useProject } from '#web/project/open-project.ts';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { Flags } from '#web/project/staff/Flags.tsx';
import { ProjectSummary } from '#web/project/staff/ProjectSummary.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { TextArea } from '#web/ui/form/Field.tsx';
import { Kept } from '#web/ui/form/Kept.tsx';
import { controlProps, useForm } from '#web/ui/form/use-form.ts';
import { Card, Split } from '#web/ui/Layout.tsx';
import { ReviewList, reviewStagesIn } from './sign-offs/ReviewList.tsx';
import { useReviews } from './sign-offs/use-reviews.ts';

function StageForm({ kind, faults }: { kind: FormKind; faults: readonly Fault[] }): ReactNode {
  const form = formOf(kind);
  const draft = useDraft({ ...form, kind });
  return (
    <Card title={form.label} actions={<SaveState draft={draft} />}>
      <SaveProblems draft={draft} />
      <Controls form={{ ...draft, faults }} />
    </Card>
  );
}

/** The task of any stage that has no screen of its own, so that a new stage needs no change to the site. */
export default function DefaultTask(): ReactNode {
  const { editable } = useProject();
  const reasonLabel = useAction('advance')?.reasonLabel;
  const reviews = useReviews().data;
  const decision = useForm({ reason: { kind: 'longText', label: reasonLabel ?? 'Reason for your decision' } });
  const [faults, showFaults] = useState<readonly Fault[]>([]);
  const evidence = (
    <>
      {reviews && <ReviewList stages={reviewStagesIn(reviews).reverse()} />}
      <DocumentEvidence />
    </>
  );
  return (
    <>
      <ErrorSummary faults={faults} />
      <Split aside={evidence}>
        {editable.map((kind) => (
          <StageForm key={kind} kind={kind as FormKind} faults={faults} />
        ))}
        <Card>
          <Kept form={decision} />
          <TextArea {...controlProps(decision, 'reason')} hint="Only staff read this." isOptional={!reasonLabel} />
        </Card>
        <Flags />
        <ProjectSummary />
      </Split>
      <DecisionBar form={{ showFaults }} input={{ reason: decision.values.reason.trim() }} />
    </>
  );
}
