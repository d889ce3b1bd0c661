import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { EntryView } from '#shared/office/changes/routes.ts';
import { useApi, usePages } from '#web/data/queries.ts';
import { Muted, Prose, Stack } from '#web/ui/Layout.tsx';
import { Callout, Empty, Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';
import styles from './changes.module.css';

function Happened({ entry }: { entry: EntryView }): ReactNode {
  const { actor, what, kind, differences, reason, approvalId } = entry;
  return (
    <div className={styles.lines}>
      <span>{`${actor.name} ${what}`}</span>
      {kind === 'settings' &&
        differences.map(({ label, from, to }) => (
          <Muted key={label}>{`${label}: from ${from || 'none'} to ${to || 'none'}`}</Muted>
        ))}
      {approvalId && <Muted>Proposed in event {approvalId}</Muted>}
      {reason && <Prose>“{reason}”</Prose>}
    </div>
  );
}

const columns: Column<EntryView>[] = [
  { heading: 'Event', cell: ({ seq }) => seq },
  { heading: 'When', cell: ({ at }) => <span className={styles.unbroken}>{formatInstant(at)}</span> },
  { heading: 'What happened', cell: (entry) => <Happened entry={entry} /> },
  { heading: 'About', cell: ({ about }) => about?.name },
];

function Chain(): ReactNode {
  return (
    <Loaded query={useApi('GET /audit/changes/check', {})}>
      {({ entries, anchored, faults }) =>
        faults.length > 0 ? (
          <Callout tone="wrong" title="The chain is broken">
            {faults.join(' ')} Tell the fund's auditor: this cannot be done through the site.
          </Callout>
        ) : (
          entries > 0 && (
            <Callout tone="good" title="The chain holds">
              No event has been changed or removed. The write-once store vouches for {anchored} of {entries}.
            </Callout>
          )
        )
      }
    </Loaded>
  );
}

export function ChangeLog(): ReactNode {
  return (
    <Stack>
      <Chain />
      <Loaded query={usePages('GET /audit/changes', {})}>
        {(rows) =>
          rows.length > 0 ? (
            <Table label="Log of changes" columns={columns} rows={rows} keyOf={({ seq }) => seq} />
          ) : (
            <Empty title="Nothing has been logged here yet">Earlier changes are in the access log.</Empty>
          )
        }
      </Loaded>
    </Stack>
  );
}
