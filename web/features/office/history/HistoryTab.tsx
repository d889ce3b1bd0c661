import { type ReactNode, useState } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { ChangeEntry, Difference } from '#shared/office/work/routes.ts';
import { stages } from '#shared/project/stages.ts';
import { usePages } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { Card, Muted, Prose, Stack } from '#web/ui/Layout.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';
import styles from './history.module.css';

const PAGE_SIZE = 40;

function Changes({ changes }: Pick<ChangeEntry, 'changes'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const count = changes.reduce((total, { differences }) => total + differences.length, 0);
  const columnsFor = (record: string): Column<Difference>[] => [
    { heading: record, cell: ({ label }) => label },
    { heading: 'Before', cell: ({ before }) => <Muted>{before || 'Empty'}</Muted> },
    { heading: 'After', cell: ({ after }) => after || <Muted>Empty</Muted> },
  ];
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{count === 1 ? '1 change' : `${count} changes`}</summary>
      <Stack gap="tight">
        {isOpen &&
          changes.map(({ record, differences }) => (
            <Table
              key={record}
              label={record}
              columns={columnsFor(record)}
              rows={differences}
              keyOf={(_row, index) => index}
            />
          ))}
      </Stack>
    </details>
  );
}

function Entry({ entry: { actor, sentence, at, from, to, reason, changes } }: { entry: ChangeEntry }): ReactNode {
  const moves = from !== null && from !== to;
  return (
    <li data-moves={moves || undefined}>
      <div>
        <p>
          <strong>{actor.name || 'A closed account'}</strong> {sentence}.
        </p>
        <Muted>
          <time dateTime={at}>{formatInstant(at)}</time>
          {moves && ` · moved to “${stages[to].label}”`}
        </Muted>
      </div>
      {reason && <Prose>“{reason}”</Prose>}
      {changes.length > 0 && <Changes changes={changes} />}
    </li>
  );
}

export default function HistoryTab(): ReactNode {
  const params = { id: useProject().project.id };
  return (
    <Card title="History" className={styles.narrow} actions={<Muted>Newest first</Muted>}>
      <Loaded query={usePages('GET /projects/{id}/changes', { params, query: { limit: PAGE_SIZE } })}>
        {(entries) => (
          <ol className={styles.timeline}>
            {entries.map((entry) => (
              <Entry key={entry.seq} entry={entry} />
            ))}
          </ol>
        )}
      </Loaded>
    </Card>
  );
}
