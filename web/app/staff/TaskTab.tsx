import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { roleLabels } from '#shared/lib/roles.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { formatDate, formatInstant } from '#shared/lib/values/dates.ts';
import type { ProjectListing, Workspace } from '#shared/project/schemas.ts';
import { stages } from '#shared/project/stages.ts';
import { useApi } from '#web/data/queries.ts';
import { KeepForms } from '#web/project/KeepForms.tsx';
import { useProject } from '#web/project/open-project.ts';
import { screenFor } from '#web/project/screens.ts';
import { Flags } from '#web/project/staff/Flags.tsx';
import { LeftWithNobody } from '#web/project/staff/LeftWithNobody.tsx';
import { ProjectSummary } from '#web/project/staff/ProjectSummary.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Card, Prose, Split, Stack } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { DefaultTask, staffTasks } from './screens.ts';

const arrivalVerbs: Record<string, string> = {
  sendBack: 'sent this back',
  raise: 'raised an exception',
  decline: 'declined it',
  withdraw: 'withdrew it',
  reject: 'rejected the offer',
  passOver: 'took the short track',
};

function Arrival({ arrival }: Pick<Workspace, 'arrival'>): ReactNode {
  if (!arrival) return null;
  return (
    <Callout title={`${arrival.by.name} ${arrivalVerbs[arrival.action] ?? 'sent this on'}`}>
      <Prose>{arrival.reason}</Prose>
    </Callout>
  );
}

/** The latest question of this stage, so that its answer is in sight when the owner decides. */
function LatestQuestion({ project: { id, stageSince } }: { project: ProjectListing }): ReactNode {
  const questions = useApi('GET /projects/{id}/questions', { params: { id } }).data ?? [];
  const question =
    questions.find(({ isOpen }) => isOpen) ?? questions.find(({ answer }) => answer && answer.at > stageSince);
  if (!question) return null;
  const { answer, text } = question;
  return (
    <Callout
      tone={answer ? 'good' : 'neutral'}
      title={answer ? 'The applicant has answered' : 'Waiting for the applicant to answer'}
    >
      <Prose>“{text}”</Prose>
      {answer && <Prose>{answer.text || 'They uploaded what was asked for.'}</Prose>}
      <Link to={`${projectPath('staff', id)}/questions`}>All questions</Link>
    </Callout>
  );
}

function holderOf({ currentStatus, projectManagerName }: ProjectListing): string {
  const { owner } = stages[currentStatus];
  if (owner === undefined) return '';
  if (owner === 'workflow') return 'The workflow, which moves it on by itself';
  return owner === 'projectManager' ? `${projectManagerName}, the project manager` : roleLabels[owner];
}

/** What someone who doesn't own the stage wants to know. */
function StageFacts({ project }: { project: ProjectListing }): ReactNode {
  const { label, next } = stages[project.currentStatus];
  return (
    <Split aside={<ProjectSummary />}>
      <Card title="Where it stands">
        <Facts
          rows={[
            ['Stage', label],
            ['With', holderOf(project)],
            ['Since', formatInstant(project.stageSince)],
            ['Due', project.dueOn && formatDate(project.dueOn)],
            ['Then', next && stages[next].label],
            ['Submitted', project.submittedAt ? formatInstant(project.submittedAt) : 'Not yet'],
          ]}
        />
      </Card>
      {project.submittedAt && <Flags />}
    </Split>
  );
}

export function TaskTab(): ReactNode {
  const workspace = useProject();
  const { project, task, ownsStage, arrival } = workspace;
  const Screen = screenFor(staffTasks, workspace) ?? DefaultTask;
  return (
    <Stack key={`${task?.task} ${task?.since}`}>
      <LeftWithNobody />
      <Arrival arrival={arrival} />
      <LatestQuestion project={project} />
      <KeepForms isTask>{ownsStage ? <Screen /> : <StageFacts project={project} />}</KeepForms>
    </Stack>
  );
}
