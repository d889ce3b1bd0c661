import type { ReactNode } from 'react';
import type { WorkItem } from '#shared/office/work/routes.ts';
import { Badge } from '#web/ui/Status.tsx';

const LONGEST = 200;

/** A long reason is cut here. The task itself shows all of it. */
export function SentBack({ sentBack }: Pick<WorkItem, 'sentBack'>): ReactNode {
  if (!sentBack) return null;
  const letters = [...sentBack.reason];
  return (
    <span>
      <Badge>Sent back</Badge> {sentBack.by}: {letters.slice(0, LONGEST).join('')}
      {letters.length > LONGEST && '…'}
    </span>
  );
}
