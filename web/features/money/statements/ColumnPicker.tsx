import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { entriesOf, keysOf, mapValues } from '#shared/lib/objects.ts';
import type { DateOrder, ReadingChoices } from '#shared/money/statements/schemas.ts';
import { api } from '#web/data/api.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { Button } from '#web/ui/Button.tsx';
import { Radios, Select } from '#web/ui/form/Choices.tsx';
import { Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { Table } from '#web/ui/Table.tsx';

interface RawRow {
  number: number;
  cells: string[];
}

const roles = {
  dateColumn: 'Date',
  descriptionColumn: 'Description',
  referenceColumn: 'Reference',
  amountColumn: 'Amount',
  debitColumn: 'Money out',
  creditColumn: 'Money in',
  feeColumn: 'Fee',
  balanceColumn: 'Balance',
} as const;

const orders: Readonly<Record<DateOrder, string>> = {
  dayFirst: 'The day, as in 27/04/26',
  monthFirst: 'The month, as in 04/27/26',
  yearFirst: 'The year, as in 26/04/27',
};

type OnPick = (columns: ReadingChoices) => void;

function Choices({ rows, onPick }: { rows: readonly RawRow[]; onPick: OnPick }): ReactNode {
  const [picked, setPicked] = useState<Record<string, string>>({});
  const indexes = [...Array(Math.max(0, ...rows.map(({ cells }) => cells.length))).keys()];
  const options = Object.fromEntries(indexes.map((index) => [index + 1, `Column ${index + 1}`]));
  const columns = indexes.map((index) => ({
    heading: `Column ${index + 1}`,
    cell: ({ cells }: RawRow) => <span className={styles.text}>{cells[index]}</span>,
  }));
  return (
    <Stack>
      <Table
        label="The first rows of the file"
        columns={[{ heading: 'Row', cell: ({ number }) => number }, ...columns]}
        rows={rows}
        keyOf={({ number }) => number}
      />
      <Muted>
        Choose the date, and either one amount or money in and money out. A balance lets us check every row.
      </Muted>
      <Row>
        {entriesOf(roles).map(([role, label]) => (
          <Select
            key={role}
            label={label}
            blank="None"
            options={options}
            value={picked[role] ?? ''}
            onChange={(column) => setPicked({ ...picked, [role]: column })}
          />
        ))}
      </Row>
      <Row>
        <Button onClick={() => onPick(mapValues(picked, (column) => Number(column) || undefined))}>
          Read with these columns
        </Button>
      </Row>
    </Stack>
  );
}

/** Lets the user pick the columns when a statement's headings aren't recognised. */
export function ColumnPicker({ file, onPick }: { file: File; onPick: OnPick }): ReactNode {
  const query = useQuery({
    queryKey: ['statement rows', useId()],
    queryFn: () => api('POST /statements/rows', { body: file }),
    meta: { isLasting: true },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  return <Loaded query={query}>{({ rows }) => <Choices rows={rows} onPick={onPick} />}</Loaded>;
}

export function DateOrderPicker({
  order,
  onPick,
}: {
  order?: DateOrder;
  onPick: (order?: DateOrder) => void;
}): ReactNode {
  return (
    <Radios
      label="What comes first in this file’s dates?"
      options={orders}
      value={order ?? ''}
      onChange={(picked) => onPick(keysOf(orders).find((each) => each === picked))}
    />
  );
}
