import { lazy, type ReactNode, Suspense } from 'react';
import type { DashboardName } from '#shared/office/reports/catalogue.ts';
import type { ReportTable } from '#shared/office/reports/table.ts';
import { Muted } from '#web/ui/Layout.tsx';
import { Empty, Loading } from '#web/ui/Status.tsx';
import { plots } from './plots.ts';
import styles from './reports.module.css';

const Bars = lazy(() => import('./Bars.tsx'));

interface Props {
  name: DashboardName;
  table: ReportTable;
  isBrief?: boolean;
}

export function Chart({ name, table, isBrief = false }: Props): ReactNode {
  const plot = plots[name];
  const rows = plot.pick?.(table.rows, isBrief) ?? table.rows;
  const columns = table.columns.filter((column) => column.name in plot.series);
  if (!rows.some(({ values }) => columns.some((column) => Number(values[column.name]) > 0))) {
    return <Empty title="Nothing to show yet" />;
  }
  return (
    <div>
      <ul className={styles.legend}>
        {columns.map(({ name: column, heading }) => (
          <li key={column}>
            <span style={{ background: plot.series[column] }} /> {heading}
          </li>
        ))}
        {rows.some((row) => plot.isLate?.(row)) && (
          <li>
            <span className={styles.late} /> {name === 'overdue' ? 'Overdue' : 'Over its target'}
          </li>
        )}
      </ul>
      <div
        role="img"
        aria-label={`Bar chart: ${table.title}. Its table has the same figures.`}
        className={styles.chart}
      >
        <Suspense fallback={<Loading />}>
          <Bars plot={plot} columns={columns} rows={rows} />
        </Suspense>
      </div>
      {rows.length < table.rows.length && (
        <Muted>
          The chart shows {rows.length} of the table's {table.rows.length} rows.
        </Muted>
      )}
    </div>
  );
}
