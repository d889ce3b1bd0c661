import type { ReactNode } from 'react';
import type { LeftOut } from '#shared/money/statements/schemas.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { count } from '#web/features/money/ledger/parts.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';

const ROWS_SHOWN = 200;

const why: Readonly<Record<LeftOut['reason'], string>> = {
  pending: 'It is still pending. It will count in a later statement, once the bank has booked it.',
  failed: 'The bank says that it did not go through.',
  unmoved: 'The balance did not change, so no money moved.',
  nil: 'It has no amount.',
  opening: 'It gives an opening balance.',
  closing: 'It gives a closing balance.',
  total: 'It is a total of other rows.',
  note: 'It is a title or a note.',
};

const columns: readonly Column<LeftOut>[] = [
  { heading: 'Where', cell: ({ place }) => place.replace(' ', '\u00a0') },
  { heading: 'Text', cell: ({ text }) => <span className={styles.text}>{text}</span> },
  { heading: 'Why', cell: ({ reason }) => why[reason] },
];

function looksLikePayment({ reason }: LeftOut): boolean {
  return reason === 'pending' || reason === 'failed' || reason === 'unmoved';
}

function Rows({ label, rows }: { label: string; rows: readonly LeftOut[] }): ReactNode {
  return (
    <>
      <Table label={label} columns={columns} rows={rows.slice(0, ROWS_SHOWN)} keyOf={(_row, at) => at} isWide />
      {rows.length > ROWS_SHOWN && <Muted>{`These are the first ${ROWS_SHOWN}.`}</Muted>}
    </>
  );
}

/** Rows that someone could take for money are always shown. Titles, balances and totals are a click away. */
export function LeftOutRows({ rows }: { rows: readonly LeftOut[] }): ReactNode {
  const [payments, others] = [rows.filter(looksLikePayment), rows.filter((row) => !looksLikePayment(row))];
  return (
    <>
      {payments.length > 0 && (
        <>
          <Callout title={`${count(payments.length, 'payment')} will not be imported`}>
            Only money that the bank has booked counts.
          </Callout>
          <Rows label="Payments that were left out" rows={payments} />
        </>
      )}
      {others.length > 0 && (
        <details>
          <summary>{`Titles, balances and other rows left out (${others.length})`}</summary>
          <Rows label="Other rows that were left out" rows={others} />
        </details>
      )}
    </>
  );
}
