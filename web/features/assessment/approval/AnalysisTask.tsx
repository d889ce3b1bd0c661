import type { ReactNode } from 'react';
import { analysisForm } from '#shared/assessment/approval/records.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { LiveFigures } from './FiguresView.tsx';

export default function AnalysisTask(): ReactNode {
  const draft = useDraft(analysisForm);
  const evidence = (
    <>
      <LiveFigures />
      <Fold isCard title="Quotes and accounts">
        <DocumentEvidence
          slots={['suppliersQ', 'billOfQuanties', 'cashFlowPro', 'monthBankState', 'managementAccounts']}
        />
      </Fold>
      <ReviewList stages={['AWAITINGBRIEF', 'AWAITINGFINALRISK', 'AWAITINGTEC']} />
    </>
  );
  return (
    <ReviewTask title={analysisForm.label} draft={draft} evidence={evidence}>
      <Muted>The costs and the days start as the applicant gave them. Change either, and the figures follow.</Muted>
      <Controls form={draft} isDense />
    </ReviewTask>
  );
}
