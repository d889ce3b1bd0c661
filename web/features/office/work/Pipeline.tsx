import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import type { WorkListing } from '#shared/office/work/routes.ts';
import { useApi } from '#web/data/queries.ts';
import { Due } from '#web/project/staff/Due.tsx';
import { Money } from '#web/ui/Facts.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import styles from './work.module.css';

function ProjectCard({ project }: { project: WorkListing }): ReactNode {
  return (
    <Link to={projectPath('staff', project.id)} className={styles.card}>
      <strong>{project.businessName || project.leadName || project.projectNumber}</strong>
      <Muted>{project.status.label}</Muted>
      <Money amount={project.fundingAmount} />
      <Due project={project} daysLate={project.daysLate} />
    </Link>
  );
}

export default function Pipeline(): ReactNode {
  return (
    <Page title="Pipeline" lead="Every open project, by big step.">
      <Loaded query={useApi('GET /desk/pipeline', {})}>
        {(columns) => (
          <div className={styles.board}>
            {columns.map(({ label, filter, projects, hasMore }) => (
              <section key={label} className={styles.column}>
                <h2>
                  {label} <Muted>{`${projects.length}${hasMore ? '+' : ''}`}</Muted>
                </h2>
                {projects.map((project) => (
                  <ProjectCard key={project.id} project={project} />
                ))}
                {hasMore && (
                  <p>
                    <Link to={`/desk/projects?${new URLSearchParams(filter)}`}>See all in {label.toLowerCase()}</Link>
                  </p>
                )}
              </section>
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
