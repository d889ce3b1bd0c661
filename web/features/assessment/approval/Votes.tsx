import type { ReactNode } from 'react';
import type { Reviews } from '#shared/assessment/approval/routes.ts';
import { choiceLabels, tallyOf } from '#shared/assessment/approval/tally.ts';
import { Figures } from '#web/ui/Facts.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Badge, Callout } from '#web/ui/Status.tsx';
import { Table } from '#web/ui/Table.tsx';

export function Votes({
  votes,
  quorum,
  isClosed,
}: Pick<Reviews, 'votes' | 'quorum'> & { isClosed?: boolean }): ReactNode {
  const tally = tallyOf(votes);
  const result = tally.isCarried
    ? 'A majority is in favour.'
    : tally.for === tally.against
      ? 'The vote is tied, and a tie fails.'
      : 'A majority is against.';
  return (
    <>
      <Figures
        rows={[
          ['For', tally.for],
          ['Against', tally.against],
          ['Recused', tally.recused],
        ]}
      />
      {isClosed || tally.counted >= quorum ? (
        <Callout tone={tally.isCarried ? 'good' : 'neutral'}>
          {isClosed ? result : `There is a quorum. ${result}`}
        </Callout>
      ) : (
        <Muted>{`${tally.counted} of the ${quorum} votes that make a quorum. Recusals do not count.`}</Muted>
      )}
      {votes.length > 0 && (
        <Table
          label="Votes"
          rows={votes}
          keyOf={({ by }) => by.id}
          columns={[
            {
              heading: 'Member',
              cell: ({ by, reason }) => (
                <>
                  <p>{by.name}</p>
                  <Muted>{reason}</Muted>
                </>
              ),
            },
            {
              heading: 'Vote',
              cell: ({ choice }) => <Badge tone={choice === 'for' ? 'good' : 'neutral'}>{choiceLabels[choice]}</Badge>,
            },
          ]}
        />
      )}
    </>
  );
}
