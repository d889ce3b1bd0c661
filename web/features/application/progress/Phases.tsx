import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { keysOf } from '#shared/lib/objects.ts';
import { phases } from '#shared/project/phases.ts';
import styles from '#web/features/application/application.module.css';
import { useProject } from '#web/project/open-project.ts';
import { Card } from '#web/ui/Layout.tsx';

const shown = keysOf(phases).filter((phase) => phase !== 'closed');
const words = { done: 'Done', now: 'Now', later: 'Still to come' };

export function Phases(): ReactNode {
  const { project } = useProject();
  const isPaid = project.currentStatus === 'PAID';
  const reached = isPaid || project.step === 'closed' ? shown.length : shown.indexOf(project.step);
  return (
    <Card title="The steps">
      <ol className={styles.phases}>
        {shown.map((phase, index) => {
          const state = index < reached ? 'done' : index === reached ? 'now' : 'later';
          return (
            <li key={phase} data-state={state} aria-current={state === 'now' ? 'step' : undefined}>
              <span className={styles.dot}>{state === 'done' && <Check />}</span>
              {phases[phase].publicLabel}
              <span className={state === 'now' ? styles.now : 'visually-hidden'}> {words[state]}</span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
