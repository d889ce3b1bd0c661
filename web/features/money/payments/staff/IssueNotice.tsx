import type { ReactNode } from 'react';
import { noticeForm } from '#shared/money/drawdowns/forms.ts';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { Card } from '#web/ui/Layout.tsx';
import { DrawdownTask } from './DrawdownTask.tsx';

export default function IssueNotice(): ReactNode {
  const draft = useDraft(noticeForm);
  const notice = (): ReactNode => (
    <Card title="Drawdown notice" actions={<SaveState draft={draft} />}>
      <ErrorSummary faults={draft.faults} />
      <SaveProblems draft={draft} />
      <Controls form={draft} />
    </Card>
  );
  return (
    <DrawdownTask lead={notice}>
      <DecisionBar form={draft} />
    </DrawdownTask>
  );
}
