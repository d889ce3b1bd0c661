import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QuestionView } from '#shared/application/questions/routes.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { useApi, useApiChange } from '#web/data/queries.ts';
import { useAction, useProject } from '#web/project/open-project.ts';
import { AskApplicant } from '#web/project/staff/AskApplicant.tsx';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { Card, Muted, Prose, Row, Stack } from '#web/ui/Layout.tsx';
import { Badge, Empty, ErrorMessage, Loaded } from '#web/ui/Status.tsx';
import styles from './QuestionsTab.module.css';

function stateOf({ answer, withdrawnAt, isOpen }: QuestionView): string {
  if (answer) return 'Answered';
  if (withdrawnAt) return 'Withdrawn';
  return isOpen ? 'Waiting for an answer' : 'Never answered';
}

function QuestionCard({ question }: { question: QuestionView }): ReactNode {
  const { id } = useProject().project;
  const withdraw = useApiChange('POST /projects/{id}/questions/{questionId}/withdraw');
  const { by, at, text, documents, answer, mayWithdraw, mayAnswer } = question;
  return (
    <Card>
      <Row isSpread>
        <span>
          <strong>{by.name}</strong> <Muted>to the applicant, {formatInstant(at)}</Muted>
        </span>
        <Badge tone={answer ? 'good' : 'neutral'}>{stateOf(question)}</Badge>
      </Row>
      <Prose>{text}</Prose>
      {documents.map(({ slot, label, isSupplied }) => (
        <Row key={slot}>
          {label} <Badge tone={isSupplied ? 'good' : 'neutral'}>{isSupplied ? 'Uploaded' : 'Not uploaded'}</Badge>
        </Row>
      ))}
      {answer && (
        <div className={styles.answer}>
          <strong>{answer.by.name}</strong> <Muted>answered, {formatInstant(answer.at)}</Muted>
          <Prose>{answer.text}</Prose>
        </div>
      )}
      <ErrorMessage error={withdraw.error} />
      {(mayWithdraw || mayAnswer) && (
        <Row>
          {mayWithdraw && (
            <Button
              isBusy={withdraw.isPending}
              onClick={() => withdraw.mutate({ params: { id, questionId: question.id } })}
            >
              Withdraw the question
            </Button>
          )}
          {mayAnswer && <ButtonLink to={projectPath('applicant', id)}>Answer for a walk-in</ButtonLink>}
        </Row>
      )}
    </Card>
  );
}

export default function QuestionsTab(): ReactNode {
  const questions = useApi('GET /projects/{id}/questions', { params: { id: useProject().project.id } });
  const mayAsk = useAction('ask') !== undefined;
  return (
    <Stack className={styles.narrow}>
      <Row isSpread>
        <div>
          <h2 className={styles.heading}>
            <Mail /> Questions to the applicant
          </h2>
          <Muted>The applicant reads everything here.{!mayAsk && ' Only the owner of the stage can ask.'}</Muted>
        </div>
        <AskApplicant look="primary" />
      </Row>
      <Loaded query={questions}>
        {(all) =>
          all.length === 0 ? (
            <Empty title="Nothing has been asked" />
          ) : (
            all.map((question) => <QuestionCard key={question.id} question={question} />)
          )
        }
      </Loaded>
    </Stack>
  );
}
