import { type ReactNode, useState } from 'react';
import type { Vote } from '#shared/assessment/approval/ballot.ts';
import { choiceLabels, paperKeyOf } from '#shared/assessment/approval/tally.ts';
import { answered, defineFields } from '#shared/lib/forms/definition.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { useMe } from '#web/data/me.ts';
import { useReviews } from '#web/features/assessment/sign-offs/use-reviews.ts';
import { useAction, useMove, useSavedForm } from '#web/project/open-project.ts';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Card, Muted, Prose, Row, Split } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';
import { Paper } from './Paper.tsx';
import { Votes } from './Votes.tsx';

const ballotFields = defineFields({
  vote: {
    kind: 'choice',
    label: 'Your vote',
    required: true,
    options: { ...choiceLabels, recused: 'I have a conflict of interest' },
  },
  remarks: { kind: 'longText', label: 'Your reasons', when: answered('vote', 'for', 'against') },
  interest: {
    kind: 'longText',
    label: 'What is your interest?',
    hint: 'Once you declare it, you can do nothing more on this project, in any role.',
    required: true,
    when: answered('vote', 'recused'),
  },
});

function BallotForm({ onDone, onCancel }: { onDone: () => void; onCancel?: () => void }): ReactNode {
  const form = useForm(ballotFields);
  const move = useMove();
  const { vote, remarks, interest } = form.values;
  const isRecusal = vote === 'recused';
  const submit = (): Promise<void> =>
    move.mutateAsync({ action: 'vote', vote, reason: isRecusal ? interest : remarks }).then(onDone);
  return (
    <SubmitForm form={form} label={isRecusal ? 'Recuse myself' : 'Cast my vote'} onSubmit={submit} onCancel={onCancel}>
      <Controls form={form} />
    </SubmitForm>
  );
}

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
      {({ motion, votes, quorum }) =>
        motion && (
          <>
            <Split
              aside={
                <Card title="Committee paper">
                  <Paper pdfKey={paperKeyOf(motion)} />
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
            </Split>
            <DecisionBar />
          </>
        )
      }
    </Loaded>
  );
}
