import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { tasksIn } from '#web/data/workspace.ts';
import { useProject } from '#web/project/open-project.ts';
import { ageOf, Due } from '#web/project/staff/Due.tsx';
import { taskPath } from '#web/project/staff/my-work.ts';
import { usePlan } from '#web/project/staff/plan.ts';
import { Muted } from '#web/ui/Layout.tsx';
import styles from './Workspace.module.css';

/** The tasks that are open side by side. Each link puts its task in front. */
export function OpenTasks(): ReactNode {
  const workspace = useProject();
  const openTasks = usePlan().data?.openTasks ?? [];
  if (openTasks.length < 2) return null;
  const own = tasksIn(workspace).flatMap(({ task, ownsStage }) => (ownsStage ? [task?.task] : []));
  return (
    <nav aria-label="Open tasks" className={styles.openTasks}>
      {openTasks.map((open) => (
        <Link
          key={open.task}
          to={taskPath(workspace.project.id, open.task)}
          aria-current={open.task === workspace.task?.task}
        >
          <strong>{open.label}</strong>
          <Muted>
            {own.includes(open.task) ? 'Yours' : open.holder} · waiting {ageOf(open)}
          </Muted>
          <Due task={open} />
        </Link>
      ))}
    </nav>
  );
}
