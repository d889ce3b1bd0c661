import type { ReactNode } from 'react';
import { recommendationForm } from '#shared/assessment/approval/records.ts';
import { formatMoney, typedCents } from '#shared/lib/values/money.ts';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { useProject } from '#web/project/open-project.ts';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';

export default function RecommendationTask(): ReactNode {
  const draft = useDraft(recommendationForm);
  const { fundingAmount } = useProject().project;
  const isAboveRequest = typedCents(draft.values.recommendedAmount) > typedCents(fundingAmount);
  const evidence = (
    <ReviewList
      stages={[
        'AWAITINGFINANCIALANALYSIS',
        'AWAITINGFINALRISK',
        'TECDIRECTORRECOMENDATION',
        'AWAITINGBRIEF',
        'PRESENTINGINITIALRISK',
        'AWAITINGVETTING',
      ]}
      opened={1}
    />
  );
  return (
    <ReviewTask title={recommendationForm.label} draft={draft} evidence={evidence}>
      <Controls form={draft} />
      {isAboveRequest && (
        <Callout>{`This is more than the ${formatMoney(fundingAmount)} that they asked for.`}</Callout>
      )}
      <Muted>
        The committee's paper is built from the reviews when you send this. You cannot vote on your own recommendation.
      </Muted>
    </ReviewTask>
  );
}
