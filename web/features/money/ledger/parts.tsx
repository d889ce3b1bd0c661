import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/lib/values/dates.ts';
import type { LedgerView } from '#shared/money/ledger/view.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import styles from './ledger.module.css';

/** The open project's ledger, as at today unless a date is given. */
export function useLedger(asAt?: string): UseQueryResult<LedgerView> {
  const { id } = useProject().project;
  return useApi('GET /projects/{id}/ledger', { params: { id }, query: { asAt } });
}

export function Day({ date }: { date: string }): ReactNode {
  return <span className={styles.date}>{formatDate(date)}</span>;
}

/** A second, quieter line in a table's cell. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.note}>{children}</div>;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-ZA')} ${noun}${number === 1 ? '' : 's'}`;
}
