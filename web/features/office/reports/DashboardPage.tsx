import { type ReactNode, useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { type DashboardName, dashboardCatalogue } from '#shared/office/reports/catalogue.ts';
import { columnsOf, type ReportTable as Dashboard, type ReportRow } from '#shared/office/reports/table.ts';
import { send } from '#web/data/api.ts';
import { useApi, usePages } from '#web/data/queries.ts';
import { ExportButtons, ReportTable } from '#web/project/staff/ReportTable.tsx';
import { Card, Muted, Stack } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { Chart } from './Chart.tsx';
import { freshnessOf } from './freshness.ts';

const projectColumns = columnsOf({ projectNumber: 'Project', businessName: 'Business' });

function ProjectsBehind({ name, table, row }: { name: DashboardName; table: Dashboard; row: ReportRow }): ReactNode {
  const projects = usePages('GET /reports/{name}/projects', { params: { name }, query: { row: row.key } });
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const title = `Projects: ${row.values.label}`;
  const figures = table.columns.filter((column) => column.name !== 'label' && column.name !== 'projects');
  return (
    <Stack>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <Loaded query={projects}>
        {(rows) =>
          rows.length > 0 ? (
            <ReportTable label={title} columns={[...projectColumns, ...figures]} rows={rows} />
          ) : (
            <Empty title={projects.loadMore ? 'None among the newest projects' : 'No project is counted here'} />
          )
        }
      </Loaded>
    </Stack>
  );
}

export function DashboardPage({ name }: { name: DashboardName }): ReactNode {
  const reports = useApi('GET /reports', {});
  const [search] = useSearchParams();
  const { title, explanation } = dashboardCatalogue[name];
  return (
    <Page
      title={title}
      lead={explanation}
      back={{ to: '/desk/reports', label: 'All reports' }}
      actions={
        <ExportButtons
          fetchAs={(format) => send('GET /reports/{name}/export', { params: { name }, query: { format } })}
        />
      }
    >
      <Loaded query={reports}>
        {(reply) => {
          const table = reply.dashboards[name];
          const chosen = table.rows.find(({ key }) => key === search.get('row'));
          return (
            <>
              <Card>
                <Chart name={name} table={table} />
                <Muted>{freshnessOf(reply)}</Muted>
              </Card>
              {table.rows.length > 0 && (
                <ReportTable
                  label={title}
                  columns={table.columns}
                  rows={table.rows}
                  linkOf={({ key }) => `?${new URLSearchParams({ row: key })}`}
                />
              )}
              {chosen && <ProjectsBehind key={chosen.key} name={name} table={table} row={chosen} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
