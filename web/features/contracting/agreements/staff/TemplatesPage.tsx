import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { useApi } from '#web/data/queries.ts';
import { Card } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';
import { Table } from '#web/ui/Table.tsx';
import { TemplateEditor } from './TemplateEditor.tsx';

const LEAD = 'A change reaches documents that are prepared from now on. It never reaches one that was sent or signed.';

function Templates(): ReactNode {
  const templates = useApi('GET /templates', {});
  return (
    <Page title="Templates" lead={LEAD}>
      <Callout title="The standard wording is not legal advice">
        No attorney has reviewed it. Have the fund’s attorney settle each template before anyone signs.
      </Callout>
      <Loaded query={templates}>
        {(rows) => (
          <Card>
            <Table
              label="Templates"
              rows={rows}
              keyOf={({ name }) => name}
              columns={[
                { heading: 'Document', cell: ({ name, title }) => <Link to={`?name=${name}`}>{title}</Link> },
                { heading: 'Wording', cell: ({ revision }) => (revision > 0 ? `Revision ${revision}` : 'Standard') },
                {
                  heading: 'Saved',
                  cell: ({ saved }) => (saved ? `${saved.by.name}, ${formatInstant(saved.at)}` : 'Never'),
                },
              ]}
            />
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

function Template({ name }: { name: string }): ReactNode {
  const template = useApi('GET /templates/{name}', { params: { name } });
  return (
    <Page title={template.data?.title ?? 'Template'} lead={LEAD} back={{ to: '?', label: 'All templates' }}>
      <Loaded query={template}>{(found) => <TemplateEditor template={found} />}</Loaded>
    </Page>
  );
}

export default function TemplatesPage(): ReactNode {
  const name = useSearchParams()[0].get('name');
  return name ? <Template key={name} name={name} /> : <Templates />;
}
