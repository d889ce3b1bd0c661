import type { ReactNode } from 'react';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import type { Draft } from '#web/project/use-draft.ts';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { Card, Split } from '#web/ui/Layout.tsx';

interface Props {
  title: string;
  draft: Omit<Draft, 'values'>;
  evidence: ReactNode;
  children: ReactNode;
}

/** A form that saves as it is typed, with its evidence beside it and the decision below. */
export function ReviewTask({ title, draft, evidence, children }: Props): ReactNode {
  return (
    <>
      <ErrorSummary faults={draft.faults} />
      <SaveProblems draft={draft} />
      <Split aside={evidence}>
        <Card title={title} actions={<SaveState draft={draft} />}>
          {children}
        </Card>
      </Split>
      <DecisionBar form={draft} />
    </>
  );
}
