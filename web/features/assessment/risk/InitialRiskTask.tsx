import { type ReactNode, useState } from 'react';
import { initialRiskForm } from '#shared/assessment/risk/records.ts';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Checklist, useRelevantItems } from './Checklist.tsx';
import { ItemEvidence } from './ItemEvidence.tsx';

export default function InitialRiskTask(): ReactNode {
  const draft = useDraft(initialRiskForm);
  const relevant = useRelevantItems(draft.values);
  const [shown, show] = useState(relevant[0] ?? 'ownersID');
  const evidence = (
    <>
      <ReviewList stages={['AWAITINGVETTING']} />
      <ItemEvidence item={shown} />
    </>
  );
  return (
    <ReviewTask title={initialRiskForm.label} draft={draft} evidence={evidence}>
      <Muted>Filled in from the document reviews. Change what you see differently.</Muted>
      <Checklist draft={draft} relevant={relevant} shown={shown} onShow={show} />
      <Controls form={draft} only={['qualitativeComment']} />
    </ReviewTask>
  );
}
