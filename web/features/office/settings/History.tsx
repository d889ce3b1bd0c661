import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { usePages } from '#web/data/queries.ts';
import { Differences } from '#web/features/office/changes/Differences.tsx';
import { Card, Muted, Prose } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';

export function History(): ReactNode {
  const history = usePages('GET /settings/history', { query: { limit: 20 } });
  return (
    <Loaded query={history}>
      {(changes) =>
        changes.length === 0 ? (
          <Empty title="Nothing has been changed">The fund runs on the settings that it started with.</Empty>
        ) : (
          changes.map(({ revision, by, confirmedBy, at, reason, differences }) => (
            <Card
              key={revision}
              title={`Revision ${revision}`}
              actions={
                <Muted>{`${by.name}${confirmedBy ? `, confirmed by ${confirmedBy.name}` : ''}, ${formatInstant(at)}`}</Muted>
              }
            >
              {reason && <Prose>{reason}</Prose>}
              <Differences label={`Revision ${revision}`} rows={differences} />
            </Card>
          ))
        )
      }
    </Loaded>
  );
}
