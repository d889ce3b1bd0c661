import { type ReactNode, useState } from 'react';
import { useProject } from '#web/project/open-project.ts';
import { Button } from '#web/ui/Button.tsx';
import { Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { ReviewList, reviewStagesIn, statusOf } from './ReviewList.tsx';
import { useReviews } from './use-reviews.ts';

export default function ReviewsTab(): ReactNode {
  const workspace = useProject();
  const [isAllOpen, setAllOpen] = useState(false);
  return (
    <Loaded query={useReviews()}>
      {(reviews) => {
        const newestFirst = reviewStagesIn(reviews)
          .filter((stage) => statusOf(stage, reviews, workspace))
          .reverse();
        if (newestFirst.length === 0) {
          return <Empty title="No review has been submitted">Each one appears here once its owner submits it.</Empty>;
        }
        return (
          <Stack gap="tight">
            <Row isSpread>
              <Muted>Newest first. The applicant never sees these.</Muted>
              <Button onClick={() => setAllOpen(!isAllOpen)}>{isAllOpen ? 'Fold them away' : 'Open them all'}</Button>
            </Row>
            <ReviewList key={String(isAllOpen)} stages={newestFirst} opened={isAllOpen ? newestFirst.length : 1} />
          </Stack>
        );
      }}
    </Loaded>
  );
}
