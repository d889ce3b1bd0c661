import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import { showCell } from '#shared/office/reports/show-cell.ts';
import type { ReportColumn, ReportRow } from '#shared/office/reports/table.ts';
import type { Answer } from '#web/data/api.ts';
import { saveReply } from '#web/data/uploads.ts';
import { Button } from '#web/ui/Button.tsx';
import { ErrorMessage } from '#web/ui/Status.tsx';
import { Table } from '#web/ui/Table.tsx';
import styles from './ReportTable.module.css';

interface Props {
  label: string;
  columns: readonly ReportColumn[];
  rows: readonly ReportRow[];
  /** The link in a row's first cell. By default it opens the row's project. */
  linkOf?: (row: ReportRow) => string | undefined;
}

const toProject = ({ projectId }: ReportRow): string | undefined =>
  projectId ? projectPath('staff', projectId) : undefined;

export function ReportTable({ label, columns, rows, linkOf = toProject }: Props): ReactNode {
  const shown = columns.map(({ name, heading, kind }, index) => ({
    heading,
    isFigure: kind === 'money' || kind === 'number',
    cell: (row: ReportRow): ReactNode => {
      const text = showCell(kind, row.values[name]);
      const to = index === 0 && linkOf(row);
      const content = to ? <Link to={to}>{text}</Link> : text;
      return kind === 'date' || name === 'projectNumber' ? <span className={styles.unbroken}>{content}</span> : content;
    },
  }));
  return <Table label={label} columns={shown} rows={rows} keyOf={({ key }) => key} />;
}

export function ExportButtons({ fetchAs }: { fetchAs: (format: 'csv' | 'xlsx') => Promise<Answer<Blob>> }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: fetchAs, onSuccess: saveReply });
  return (
    <>
      <Button isBusy={isPending} onClick={() => mutate('csv')}>
        <Download /> CSV
      </Button>
      <Button isBusy={isPending} onClick={() => mutate('xlsx')}>
        <Download /> Excel
      </Button>
      <ErrorMessage error={error} />
    </>
  );
}
