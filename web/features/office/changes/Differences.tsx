import type { ReactNode } from 'react';
import type { ApprovalView } from '#shared/office/changes/routes.ts';
import { Muted, Prose } from '#web/ui/Layout.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';

type Difference = ApprovalView['differences'][number];

const shown = (value: string): ReactNode => (value ? <Prose>{value}</Prose> : <Muted>None</Muted>);

const columns: Column<Difference>[] = [
  { heading: 'What', cell: ({ label }) => label },
  { heading: 'Before', cell: ({ from }) => shown(from) },
  { heading: 'After', cell: ({ to }) => shown(to) },
];

export function Differences({ label, rows }: { label: string; rows: readonly Difference[] }): ReactNode {
  return <Table label={label} columns={columns} rows={rows} keyOf={(row) => row.label} />;
}
