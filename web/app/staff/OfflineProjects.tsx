import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import type { Workspace } from '#shared/project/schemas.ts';
import { stages } from '#shared/project/stages.ts';
import styles from '#web/app/unsent/unsent.module.css';
import { hasCode } from '#web/data/api.ts';
import { cachedReads } from '#web/data/offline/cached-reads.ts';
import { editableIn } from '#web/data/workspace.ts';
import { useMyWork } from '#web/project/staff/my-work.ts';
import { Stack } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';

/** When the fund can't be reached, leads to the projects that open without it. */
export function OfflineProjects(): ReactNode {
  const { pathname } = useLocation();
  const isOffline = hasCode(useMyWork().error, 'offline', 'unavailable') || !navigator.onLine;
  const { data = [] } = useQuery({
    queryKey: ['projects on this device', pathname],
    queryFn: () => cachedReads<Workspace>('workspace'),
    enabled: isOffline,
  });
  const open = data
    .filter((workspace) => editableIn(workspace).length > 0)
    .map(({ side, project }) => ({ ...project, path: projectPath(side, project.id) }));
  if (!isOffline || open.length === 0 || open.some(({ path }) => `${pathname}/`.startsWith(`${path}/`))) return null;
  return (
    <div className={styles.notice}>
      <Callout title="These projects open with no signal">
        <Stack gap="tight">
          {open.map(({ path, projectNumber, businessName, currentStatus }) => (
            <Link key={path} to={path}>{`${projectNumber} ${businessName}: ${stages[currentStatus].label}`}</Link>
          ))}
        </Stack>
      </Callout>
    </div>
  );
}
