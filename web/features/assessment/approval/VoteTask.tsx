import { type ReactNode, useState } from 'react';
import type { Vote } from '#shared/assessment/approval/ballot.ts';
import { paperKeyOf } from '#shared/assessment/approval/tally.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { useMe } from '#web/data/me.ts';
import { Approvers, CreditPaper } from '#web/features/assessment/credit/CreditPaper.tsx';
import { useReviews } from '#web/features/assessment/sign-offs/use-reviews.ts';
import { useAction, useSavedForm } from '#web/project/open-project.ts';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card, Muted, Prose, Row, Split } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';
import { BallotForm } from './BallotForm.tsx';
import { Paper } from './Paper.tsx';
import { Votes } from './Votes.tsx';

function MyVote({ votes }: { votes: readonly Vote[] }): ReactNode {
  const me = useMe();
  const [isChanging, setChanging] = useState(false);
  const whyNot = useAction('vote')?.missing[0];
  const mine = votes.find(({ by }) => by.id === me.id);
  const stop = (): void => setChanging(false);
  if (whyNot) return <Callout>{whyNot.message}</Callout>;
  if (!mine || isChanging) return <BallotForm onDone={stop} onCancel={mine && stop} />;
  return (
    <Row isSpread>
      <strong role="status">You voted {mine.choice}.</strong>
      <Button onClick={() => setChanging(true)}>Change my vote</Button>
    </Row>
  );
}

export default function VoteTask(): ReactNode {
  const recommendation = useSavedForm('recommendation');
  return (
    <Loaded query={useReviews()}>
      {(reviews) => {
        const { motion, votes, quorum, creditPaper } = reviews;
        return (
          motion && (
            <>
              <Split
                aside={
                  <Card title={creditPaper ? 'Credit paper' : 'Committee paper'}>
                    {creditPaper ? <CreditPaper {...reviews} /> : <Paper pdfKey={paperKeyOf(motion)} />}
                  </Card>
                }
              >
                <Card title={`Should the fund lend ${formatMoney(motion.amount)}?`}>
                  <div>
                    <Muted>{motion.by.name} recommends:</Muted>
                    <Prose>{recommendation?.fundManagerRecommendation}</Prose>
                  </div>
                  <MyVote votes={votes} />
                </Card>
                <Card title="Votes so far">
                  <Votes votes={votes} quorum={quorum} />
                </Card>
                {creditPaper && (
                  <Card title="Before it came to the committee">
                    <Approvers {...reviews} />
                  </Card>
                )}
              </Split>
              <DecisionBar />
            </>
          )
        );
      }}
    </Loaded>
  );
}
