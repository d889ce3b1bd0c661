import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatDate } from '#shared/lib/values/dates.ts';
import { bankFileFormats } from '#shared/money/payments/bank-formats.ts';
import type { BankFileSummary } from '#shared/money/payments/schemas.ts';
import { usePages } from '#web/data/queries.ts';
import { Money } from '#web/ui/Facts.tsx';
import { Stack } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';
import { ApprovedPayments } from './ApprovedPayments.tsx';
import { BankFile } from './BankFile.tsx';

const FILES_A_PAGE = 20;

const columns: readonly Column<BankFileSummary>[] = [
  { heading: 'File', cell: ({ id }) => <Link to={`?file=${id}`}>Bank file {id}</Link> },
  { heading: 'To be paid on', cell: ({ payOn }) => formatDate(payOn) },
  { heading: 'Format', cell: ({ format }) => bankFileFormats[format] },
  { heading: 'Made by', cell: ({ madeBy }) => madeBy.name },
  { heading: 'Payments', isFigure: true, cell: ({ status, count }) => (status === 'preparing' ? 'Preparing' : count) },
  { heading: 'Total', isFigure: true, cell: ({ total }) => <Money amount={total} /> },
];

function Overview(): ReactNode {
  const approved = usePages('GET /payments/approved', {});
  const files = usePages('GET /bankfiles', { query: { limit: FILES_A_PAGE } });
  return (
    <Page title="Payments" lead="Approved payments from every project, and the bank files that carry them.">
      <Stack>
        <h2>Waiting for release</h2>
        <Loaded query={approved}>{(projects) => <ApprovedPayments projects={projects} />}</Loaded>
      </Stack>
      <Stack>
        <h2>Bank files</h2>
        <Loaded query={files}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty title="No bank file has been made yet" />
            ) : (
              <Table label="Bank files" columns={columns} rows={rows} keyOf={({ id }) => id} />
            )
          }
        </Loaded>
      </Stack>
    </Page>
  );
}

export default function PaymentRun(): ReactNode {
  const id = Number(useSearchParams()[0].get('file'));
  return id > 0 ? <BankFile id={id} /> : <Overview />;
}
