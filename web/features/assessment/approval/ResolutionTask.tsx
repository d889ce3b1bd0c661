import type { ReactNode } from 'react';
import { resolutionForm } from '#shared/assessment/approval/records.ts';
import { tallyOf } from '#shared/assessment/approval/tally.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { useReviews } from '#web/features/assessment/sign-offs/use-reviews.ts';
import { MoveButton } from '#web/project/MoveDialog.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Muted, Row } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';

export default function ResolutionTask(): ReactNode {
  const draft = useDraft(resolutionForm);
  const evidence = (
    <ReviewList
      stages={['AWAITINGCIC', 'FMRECCOMENDATION', 'AWAITINGFINANCIALANALYSIS', 'AWAITINGFINALRISK']}
      opened={2}
    />
  );
  return (
    <ReviewTask title={resolutionForm.label} draft={draft} evidence={evidence}>
      <Loaded query={useReviews()}>
        {({ votes, motion }) =>
          tallyOf(votes).isCarried ? (
            <>
              <Muted>{`The committee voted on ${formatMoney(motion?.amount ?? '')}. You can approve that, or less.`}</Muted>
              <Controls form={draft} only={['approvedAmount', 'cicComment', 'conditions']} />
            </>
          ) : (
            <>
              <Callout title="The committee did not approve this funding">
                Decline the application, or send it back for a new recommendation or a new vote.
              </Callout>
              <Row>
                <MoveButton action="decline" look="danger" />
              </Row>
            </>
          )
        }
      </Loaded>
    </ReviewTask>
  );
}
