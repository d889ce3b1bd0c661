import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { StuckWork } from '#shared/office/operations/routes.ts';
import { useApi, useApiChange } from '#web/data/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Callout, Empty, ErrorMessage, Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';

const POLL_MS = 3000;

export default function StuckWorkPage(): ReactNode {
  const stuck = useApi('GET /workflow/stuck', {}, { refetchInterval: POLL_MS });
  const retry = useApiChange('POST /workflow/retry');
  const columns: Column<StuckWork>[] = [
    {
      heading: 'Work',
      cell: ({ what, projectId }) => (projectId ? <Link to={projectPath('staff', projectId)}>{what}</Link> : what),
    },
    { heading: 'Tries', isFigure: true, cell: ({ attempts }) => attempts },
    { heading: 'Next try', cell: ({ nextTryAt }) => formatInstant(nextTryAt) },
    {
      heading: 'Action',
      cell: ({ key }) => (
        <Button isBusy={retry.isPending} onClick={() => retry.mutate({ body: { key } })}>
          Try now
        </Button>
      ),
    },
  ];
  return (
    <Page
      title="Stuck work"
      lead="What the workflow has tried more than once without finishing. It keeps trying, up to an hour apart."
    >
      <ErrorMessage error={retry.error} />
      {retry.isSuccess && <Callout>It has been started again, and leaves this list when it finishes.</Callout>}
      <Loaded query={stuck}>
        {(rows) =>
          rows.length > 0 ? (
            <Table label="Stuck work" columns={columns} rows={rows} keyOf={({ key }) => key} />
          ) : (
            <Empty title="Nothing is stuck" />
          )
        }
      </Loaded>
    </Page>
  );
}
