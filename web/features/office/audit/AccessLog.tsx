import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { accessKindLabels } from '#shared/office/audit/access-log.ts';
import { usePages } from '#web/data/queries.ts';
import { Muted, Stack } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';
import styles from './audit.module.css';
import { type Filter, Filters, useFilters } from './Filters.tsx';

const filters: Filter[] = [{ name: 'kind', label: 'Kind', options: accessKindLabels }];

const columns: Column<ReplyOf<'GET /audit/log'>[number]>[] = [
  { heading: 'When', cell: ({ at }) => <span className={styles.unbroken}>{formatInstant(at)}</span> },
  { heading: 'What happened', cell: ({ actorName, what }) => `${actorName} ${what}` },
  { heading: 'About', cell: ({ userName }) => userName },
  {
    heading: 'Project',
    cell: ({ projectId, projectNumber }) =>
      projectId &&
      projectNumber && (
        <Link className={styles.unbroken} to={projectPath('staff', projectId)}>
          {projectNumber}
        </Link>
      ),
  },
  { heading: 'Kind', cell: ({ kind }) => accessKindLabels[kind] },
];

export function AccessLog(): ReactNode {
  const entries = usePages('GET /audit/log', { query: useFilters(filters) });
  return (
    <Stack>
      <Muted>Exports, reads of special information, and changes to roles and settings. Newest first.</Muted>
      <Filters filters={filters} />
      <Loaded query={entries}>
        {(rows) =>
          rows.length > 0 ? (
            <Table label="Access log" columns={columns} rows={rows} keyOf={(_entry, index) => index} />
          ) : (
            <Empty title="Nothing has been logged" />
          )
        }
      </Loaded>
    </Stack>
  );
}
