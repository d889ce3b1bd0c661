import type { ReactNode } from 'react';
import { screeningForm } from '#shared/assessment/screening/records.ts';
import type { Flag } from '#shared/assessment/screening/routes.ts';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { Flags } from '#web/project/staff/Flags.tsx';
import { ProjectSummary } from '#web/project/staff/ProjectSummary.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { TextArea } from '#web/ui/form/Field.tsx';
import { Split } from '#web/ui/Layout.tsx';
import { Exceptions } from './Exceptions.tsx';

export default function ScreeningTask(): ReactNode {
  const draft = useDraft(screeningForm);
  const commentOn = ({ code }: Flag): ReactNode => (
    <TextArea
      name={code}
      label="Your comment"
      value={draft.values[code]}
      error={
        !draft.values[code] && draft.faults.some(({ field }) => field === code) ? 'Comment on this flag.' : undefined
      }
      onChange={(value) => draft.set(code, value)}
    />
  );
  return (
    <>
      <ErrorSummary faults={draft.faults} />
      <SaveProblems draft={draft} />
      <Split aside={<DocumentEvidence />}>
        <Flags below={commentOn} />
        <Exceptions />
        <ProjectSummary />
      </Split>
      <DecisionBar form={draft}>{draft.status !== 'untouched' && <SaveState draft={draft} />}</DecisionBar>
    </>
  );
}
