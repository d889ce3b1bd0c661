import type { ReactNode } from 'react';
import { Link, NavigationType, useLocation, useNavigationType, useParams } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import { type Stage, stages } from '#shared/project/stages.ts';
import { Callout } from '#web/ui/Status.tsx';

export interface Moved {
  id: number;
  projectNumber: string;
  stage: Stage;
  /** The labels of its open tasks. If this person goes on to one of them, only that one. */
  tasks: string[];
}

/** Confirms the decision that led to this page, so that nobody mistakes the next project for the last. */
export function MovedOn(): ReactNode {
  const moved: Moved | undefined = useLocation().state?.moved;
  const openId = Number(useParams().id);
  // The browser restores this state on Back and on reload, when the confirmation must not appear again.
  const isRevisit = useNavigationType() === NavigationType.Pop;
  if (!moved || isRevisit) return null;
  const { label, phase } = stages[moved.stage];
  const tasks = moved.tasks.map((task) => `“${task}”`).join(', ');
  if (moved.id === openId) return <Callout tone="good">Done. The next task is yours too: {tasks}.</Callout>;
  return (
    <Callout tone="good">
      Done. <Link to={projectPath('staff', moved.id)}>{moved.projectNumber}</Link>{' '}
      {phase === 'closed' ? `is ${label.toLowerCase()}.` : `is now at ${tasks}.`}
      {openId > 0 && ' Your next task is below.'}
    </Callout>
  );
}
