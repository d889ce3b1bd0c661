import type { ReactNode } from 'react';
import { formatMoney, fromCents, toCents } from '#shared/lib/values/money.ts';
import type { LedgerLine } from '#shared/money/ledger/lines.ts';
import { Money } from '#web/ui/Facts.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';
import styles from './ledger.module.css';
import { Day, Note } from './parts.tsx';

interface Props {
  lines: readonly LedgerLine[];
  /** More to say under an entry's description. */
  noteOn?: (line: LedgerLine) => ReactNode;
  action?: Column<LedgerLine>;
}

function describeSplit({ split }: LedgerLine): string {
  const parts = Object.entries(split ?? {}).filter(([, amount]) => amount !== '0.00');
  return parts.map(([part, amount]) => `${formatMoney(amount)} ${part}`).join(', ');
}

function Balance({ line }: { line: LedgerLine }): ReactNode {
  const cents = toCents(line.owed) - toCents(line.surplus);
  return (
    <>
      <Money amount={fromCents(Math.abs(cents))} />
      {cents < 0 && <Note>surplus</Note>}
    </>
  );
}

export function LedgerLines({ lines, noteOn, action }: Props): ReactNode {
  const columns: Column<LedgerLine>[] = [
    { heading: 'Date', cell: ({ date }) => <Day date={date} /> },
    {
      heading: 'Entry',
      cell: (line) => (
        <div className={styles.text}>
          <span className={line.isReversed ? styles.reversed : undefined}>{line.description}</span>
          {line.split && <Note>{describeSplit(line)}</Note>}
          {noteOn?.(line)}
        </div>
      ),
    },
    { heading: 'Amount', isFigure: true, cell: ({ change }) => <Money amount={change} /> },
    { heading: 'Balance', isFigure: true, cell: (line) => <Balance line={line} /> },
  ];
  return (
    <Table label="Entries" columns={action ? [...columns, action] : columns} rows={lines} keyOf={(_line, at) => at} />
  );
}
