import type { ReactNode } from 'react';
import { riskMatrixForm } from '#shared/assessment/risk/records.ts';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Card } from '#web/ui/Layout.tsx';
import { HeatMap } from './HeatMap.tsx';
import { RiskLines } from './RiskLines.tsx';

export default function MatrixTask(): ReactNode {
  const draft = useDraft(riskMatrixForm);
  const evidence = (
    <>
      <Card title="Heat map">
        <HeatMap risks={draft.values.risks} />
      </Card>
      <ReviewList stages={['INITIALRISK', 'AWAITINGVETTING']} />
    </>
  );
  return (
    <ReviewTask title={riskMatrixForm.label} draft={draft} evidence={evidence}>
      <RiskLines draft={draft} />
      <Controls form={draft} only={['InitialQualitativeComment']} />
    </ReviewTask>
  );
}
