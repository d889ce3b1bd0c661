import type { StatementLine } from '#shared/money/statements/schemas.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { Day } from '#web/features/money/ledger/parts.tsx';
import { Money } from '#web/ui/Facts.tsx';
import type { Column } from '#web/ui/Table.tsx';

export const lineColumns: readonly Column<StatementLine>[] = [
  { heading: 'Date', cell: ({ date }) => <Day date={date} /> },
  { heading: 'Description', cell: ({ description }) => <span className={styles.text}>{description}</span> },
  { heading: 'Amount', isFigure: true, cell: ({ amount }) => <Money amount={amount} /> },
];
