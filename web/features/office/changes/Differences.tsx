import type { ReactNode } from 'react';
import type { ApprovalView } from '#shared/office/changes/routes.ts';
import { Muted } from '#web/ui/Layout.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';

type Difference = ApprovalView['differences'][number];

const columns: Column<Difference>[] = [
  { heading: 'What', cell: ({ label }) => label },
  { heading: 'Before', cell: ({ from }) => from || <Muted>None</Muted> },
  { heading: 'After', cell: ({ to }) => to || <Muted>None</Muted> },
];

export function Differences({ label, rows }: { label: string; rows: readonly Difference[] }): ReactNode {
  return <Table label={label} columns={columns} rows={rows} keyOf={(row) => row.label} />;
}
