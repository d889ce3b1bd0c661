import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Badge, type Tone } from '#web/ui/Status.tsx';
import styles from './application.module.css';

export interface RowStatus {
  words: string;
  tone?: Tone;
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  to: string;
  title: string;
  hint?: ReactNode;
  status?: RowStatus;
}

/** A row that is one link, with its status in words. It passes this page's address on, for the Back link. */
export function LinkRow({ to, title, hint, status }: RowProps): ReactNode {
  return (
    <li>
      <Link to={to} state={{ from: useLocation().pathname }} className={styles.row}>
        <span className={styles.rowTitle}>{title}</span>
        {status && <Badge tone={status.tone}>{status.words}</Badge>}
        {hint && <span className={styles.rowHint}>{hint}</span>}
        <ChevronRight />
      </Link>
    </li>
  );
}
