import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { SettingsChange } from '#shared/office/settings/routes.ts';
import { usePages } from '#web/data/queries.ts';
import { Card, Muted, Prose } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';

const columns: Column<SettingsChange['differences'][number]>[] = [
  { heading: 'Setting', cell: ({ label }) => label },
  { heading: 'Was', cell: ({ from }) => from || <Muted>None</Muted> },
  { heading: 'Became', cell: ({ to }) => to || <Muted>None</Muted> },
];

export function History(): ReactNode {
  const history = usePages('GET /settings/history', { query: { limit: 20 } });
  return (
    <Loaded query={history}>
      {(changes) =>
        changes.length === 0 ? (
          <Empty title="Nothing has been changed">The fund runs on the settings that it started with.</Empty>
        ) : (
          changes.map(({ revision, by, at, reason, differences }) => (
            <Card
              key={revision}
              title={`Revision ${revision}`}
              actions={<Muted>{`${by.name}, ${formatInstant(at)}`}</Muted>}
            >
              {reason && <Prose>{reason}</Prose>}
              <Table label={`Revision ${revision}`} columns={columns} rows={differences} keyOf={({ label }) => label} />
            </Card>
          ))
        )
      }
    </Loaded>
  );
}
