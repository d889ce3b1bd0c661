import type { ReactNode } from 'react';
import { formatDate } from '#shared/lib/values/dates.ts';
import { isStaffStage } from '#shared/project/paths.ts';
import type { ProjectListing } from '#shared/project/schemas.ts';
import { Badge } from '#web/ui/Status.tsx';

interface Props {
  project: Pick<ProjectListing, 'currentStatus' | 'dueOn'>;
  /** Negative while there is time left. */
  daysLate: number | null;
}

/** When a stage is due. A staff stage with no deadline is waiting for the applicant. */
export function Due({ project: { currentStatus, dueOn }, daysLate }: Props): ReactNode {
  if (dueOn === null || daysLate === null) return isStaffStage(currentStatus) && <Badge>Waiting on applicant</Badge>;
  if (daysLate > 0) return <Badge tone="wrong">{`${daysLate} ${daysLate === 1 ? 'day' : 'days'} overdue`}</Badge>;
  if (daysLate >= -1) return <Badge tone="soon">{daysLate === 0 ? 'Due today' : 'Due tomorrow'}</Badge>;
  return <Badge>{`Due ${formatDate(dueOn).replace(/ \d+$/, '')}`}</Badge>;
}
