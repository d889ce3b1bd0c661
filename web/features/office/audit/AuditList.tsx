import type { ReactNode } from 'react';
import { formatRands, sumCents } from '#shared/lib/values/money.ts';
import { type RegisterName, registerCatalogue } from '#shared/office/reports/catalogue.ts';
import { projectColumns, registers } from '#shared/office/reports/registers.ts';
import type { ReportRow } from '#shared/office/reports/table.ts';
import { send } from '#web/data/api.ts';
import { usePages } from '#web/data/queries.ts';
import { ExportButtons, ReportTable } from '#web/project/staff/ReportTable.tsx';
import { Figures } from '#web/ui/Facts.tsx';
import { Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { type Filter, Filters, useFilters } from './Filters.tsx';

const AS_AT: Filter[] = [{ name: 'asAt', label: 'As at (today, if empty)', type: 'date' }];
const PERIOD: Filter[] = [
  { name: 'from', label: 'From', type: 'date' },
  { name: 'to', label: 'To', type: 'date' },
];

function Totals({ name, rows }: { name: RegisterName; rows: readonly ReportRow[] }): ReactNode {
  const total = (column: string): string => formatRands(sumCents(rows.map(({ values }) => String(values[column]))));
  if (name === 'writeOffs')
    return (
      <Figures
        rows={[
          ['Written off', total('writtenOff')],
          ['Recovered', total('recovered')],
        ]}
      />
    );
  if (name !== 'loans') return null;
  return (
    <Figures
      rows={[
        ['Loans', rows.length],
        ['Capital', total('capital')],
        ['Owed to the fund', total('owed')],
        ['Owed to contractors', total('surplus')],
      ]}
    />
  );
}

export function AuditList({ name }: { name: RegisterName }): ReactNode {
  const filters = name === 'loans' ? AS_AT : PERIOD;
  const query = useFilters(filters);
  const lines = usePages('GET /audit/registers/{name}', { params: { name }, query });
  const { title, explanation } = registerCatalogue[name];
  return (
    <Stack>
      <Row isSpread>
        <Muted>{explanation}</Muted>
        <Row>
          <ExportButtons
            fetchAs={(format) =>
              send('GET /audit/registers/{name}/export', { params: { name }, query: { ...query, format } })
            }
          />
        </Row>
      </Row>
      <Filters filters={filters} />
      <Loaded query={lines}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={lines.loadMore ? 'None among the newest projects' : 'There are none'} />
          ) : (
            <>
              {!lines.loadMore && <Totals name={name} rows={rows} />}
              <ReportTable label={title} columns={[...projectColumns, ...registers[name].columns]} rows={rows} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
