import { type ReactNode, useEffect } from 'react';
import type { Outlook } from '#shared/application/form/outlook.ts';
import type { QuestionView } from '#shared/application/questions/routes.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { phases } from '#shared/project/phases.ts';
import { useApi, useCachedApi } from '#web/data/queries.ts';
import styles from '#web/features/application/application.module.css';
import { SlotRows } from '#web/features/application/documents/SlotRows.tsx';
import { isWanted, useSlots } from '#web/features/application/documents/slots.ts';
import { noteClosedQuestions, OpenQuestion } from '#web/features/application/questions/applicant/OpenQuestion.tsx';
import { Withdraw } from '#web/features/application/Withdraw.tsx';
import { useProject } from '#web/project/open-project.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Card, Muted, Prose, Row, Stack } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { Phases } from './Phases.tsx';
import { endings, holderOf, nextTasks } from './status.ts';

const milestoneWords: Record<NonNullable<Outlook['milestone']>, string> = {
  decision: 'Expect our decision by',
  agreements: 'Expect your agreements by',
  conditions: 'Expect to hear from us by',
  payment: 'Expect us to pay by',
};

function Ending({ title, text }: { title: string; text: string }): ReactNode {
  const { arrival } = useProject();
  return (
    <Card title={title}>
      {arrival?.action === 'decline' && <Prose>{arrival.reason}</Prose>}
      <Muted>{text}</Muted>
      <Row>
        <ButtonLink to="/applications">Start another application</ButtonLink>
      </Row>
    </Card>
  );
}

function CurrentStatus({ askedAt, wantsDocuments }: { askedAt?: string; wantsDocuments: boolean }): ReactNode {
  const { project, arrival, ownsStage } = useProject();
  const { id, currentStatus, dueOn } = project;
  const outlook = useApi('GET /projects/{id}/outlook', { params: { id } }).data;
  const task = nextTasks[currentStatus];
  const isPaid = currentStatus === 'PAID';
  const isAsked = askedAt !== undefined;
  const expected = !isAsked && outlook?.milestone && outlook.expectedOn;
  const isNew = currentStatus === 'PROCESSINGLEAD';
  const waiting = isNew ? 'We have your application' : phases[project.step].publicLabel;
  return (
    <Card title={task?.title ?? waiting} className={task && !isPaid ? styles.yours : undefined}>
      {task && <p>{task.text}</p>}
      {task && arrival?.action === 'sendBack' && <Prose>{`We sent this back to you: ${arrival.reason}`}</Prose>}
      {isAsked && <p>We will carry on as soon as you have answered.</p>}
      {!task && !isAsked && !wantsDocuments && (
        <p>You need not do anything now. We will email you when that changes.</p>
      )}
      {task && ownsStage && (
        <Row>
          <ButtonLink look={isPaid ? 'secondary' : 'primary'} to={`${projectPath('applicant', id)}/task`}>
            {task.button}
          </ButtonLink>
        </Row>
      )}
      <Facts
        rows={[
          ['Who has it', !isPaid && (isAsked ? 'You' : holderOf(project))],
          [isPaid ? 'Paid on' : 'Since', formatDate(dateAt(askedAt ?? project.stageSince))],
          [milestoneWords[outlook?.milestone ?? 'decision'], expected && formatDate(expected)],
          ['Please do this by', task && dueOn && formatDate(dueOn)],
          ['Your project manager', project.projectManagerName],
        ]}
      />
    </Card>
  );
}

function YourTurn({ questions }: { questions: readonly QuestionView[] }): ReactNode {
  const { id } = useProject().project;
  const slots = useSlots().data ?? [];
  const open = questions.filter(({ isOpen }) => isOpen);
  const wanted = slots.filter((slot) => isWanted(slot) && !open.some((asked) => asked.slots.includes(slot.slot)));
  return (
    <>
      {open.map((question) => (
        <OpenQuestion key={question.id} question={question} slots={slots} />
      ))}
      {wanted.length > 0 && (
        <Card
          title={wanted.length > 1 ? 'We need some documents from you' : 'We need a document from you'}
          className={styles.yours}
        >
          <SlotRows slots={wanted} base={`${projectPath('applicant', id)}/documents`} />
        </Card>
      )}
      <CurrentStatus askedAt={open.at(-1)?.at} wantsDocuments={wanted.length > 0} />
    </>
  );
}

function Answered({ questions }: { questions: readonly QuestionView[] }): ReactNode {
  const answered = questions.flatMap(({ id, text, answer }) => (answer ? [{ id, text, answer }] : []));
  if (answered.length === 0) return null;
  return (
    <Card title="Questions that you answered">
      {answered.map(({ id, text, answer }) => (
        <Stack key={id} gap="tight">
          <Muted>{text}</Muted>
          <Prose>{`${formatDate(dateAt(answer.at))}: ${answer.text || 'You sent the documents.'}`}</Prose>
        </Stack>
      ))}
    </Card>
  );
}

/** Where the application is, who has it, since when, and what the applicant must do. */
export default function Progress(): ReactNode {
  const { id, projectName, projectNumber, fundingAmount, currentStatus } = useProject().project;
  const questions = useCachedApi('GET /projects/{id}/questions', { params: { id } });
  useEffect(() => noteClosedQuestions(id, questions.data ?? []), [id, questions.data]);
  const ending = endings[currentStatus];
  const lead = [projectNumber, fundingAmount && `You applied for ${formatMoney(fundingAmount)}`].filter(Boolean);
  return (
    <Page title={projectName || 'Your application'} lead={lead.join(' · ')}>
      {ending ? <Ending {...ending} /> : <Loaded query={questions}>{(found) => <YourTurn questions={found} />}</Loaded>}
      {(!ending || currentStatus === 'SETTLED') && <Phases />}
      <Answered questions={questions.data ?? []} />
      <Withdraw />
    </Page>
  );
}
