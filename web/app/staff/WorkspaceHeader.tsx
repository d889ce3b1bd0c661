import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { keysOf } from '#shared/lib/objects.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { daysBetween } from '#shared/lib/values/dates.ts';
import { type Phase, phases } from '#shared/project/phases.ts';
import { stages } from '#shared/project/stages.ts';
import { useProject } from '#web/project/open-project.ts';
import { Due } from '#web/project/staff/Due.tsx';
import { useScreening } from '#web/project/staff/evidence.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Money } from '#web/ui/Facts.tsx';
import { Muted, Row } from '#web/ui/Layout.tsx';
import { PageTitle } from '#web/ui/Page.tsx';
import { Badge } from '#web/ui/Status.tsx';
import { MoreMenu } from './MoreMenu.tsx';
import styles from './Workspace.module.css';

const openPhases: readonly Phase[] = keysOf(phases).filter((phase) => phase !== 'closed');

function PhaseDots({ phase }: { phase: Phase }): ReactNode {
  const reached = openPhases.indexOf(phase);
  return (
    <span className={styles.dots} role="img" aria-label={`Step ${reached + 1} of ${openPhases.length}`}>
      {openPhases.map((each, index) => (
        <span
          key={each}
          title={phases[each].label}
          data-reached={index === reached ? 'now' : index < reached || undefined}
        />
      ))}
    </span>
  );
}

/** The project's applicant, amount and stage. */
export function WorkspaceHeader(): ReactNode {
  const { project, today } = useProject();
  const { step: phase, currentStatus, dueOn, projectManagerName } = project;
  const screening = useScreening().data;
  const flags = screening?.flags.length ?? 0;
  const title = [project.businessName, project.projectName].filter(Boolean).join(' · ') || 'New application';
  return (
    <div className={styles.header}>
      <div>
        <Muted>
          {[project.projectNumber, projectManagerName && `managed by ${projectManagerName}`]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
        <PageTitle>{title}</PageTitle>
      </div>
      <Row>
        <span className={styles.amount}>
          <span className="visually-hidden">Asks for </span>
          <Money amount={project.fundingAmount} />
        </span>
        <Due project={project} daysLate={dueOn === null ? null : daysBetween(dueOn, today)} />
      </Row>
      <Row>
        {phase !== 'closed' && <PhaseDots phase={phase} />}
        <span>
          <Muted>{phases[phase].label}:</Muted> <strong>{stages[currentStatus].label}</strong>
        </span>
        {screening?.shortTrack.why && <Badge>Short track</Badge>}
      </Row>
      <Row>
        {flags > 0 && (
          <ButtonLink look="quiet" to={`${projectPath('staff', project.id)}/application`}>
            <Flag /> {flags} {flags === 1 ? 'flag' : 'flags'}
          </ButtonLink>
        )}
        <MoreMenu />
      </Row>
    </div>
  );
}
