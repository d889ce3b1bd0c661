import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { keysOf } from '#shared/lib/objects.ts';
import { phases } from '#shared/project/phases.ts';
import { useProject } from '#web/data/project.ts';
import { Card } from '#web/ui/Layout.tsx';
import styles from './applications.module.css';

const shown = keysOf(phases).filter((step) => step !== 'closed');
const words = { done: 'Done', now: 'Now', later: 'Still to come' };

export function Phases(): ReactNode {
  const { project } = useProject();
  const isPaid = project.currentStatus === 'PAID';
  const reached = isPaid || project.step === 'closed' ? shown.length : shown.indexOf(project.step);
  return (
    <Card title="The steps">
      <ol className={styles.phases}>
        {shown.map((step, index) => {
          const state = index < reached ? 'done' : index === reached ? 'now' : 'later';
          return (
            <li key={step} data-state={state} aria-current={state === 'now' ? 'step' : undefined}>
              <span className={styles.dot}>{state === 'done' && <Check />}</span>
              {phases[step].publicLabel}
              <span className={state === 'now' ? styles.now : 'visually-hidden'}> {words[state]}</span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
