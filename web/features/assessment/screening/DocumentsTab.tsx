import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { RetryPdfs } from '#web/project/ProjectPdf.tsx';
import { FileLink } from '#web/ui/FileLink.tsx';
import { Card, Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';
import { Checklist } from './Checklist.tsx';

function FailedPdfs(): ReactNode {
  const failed = useApi('GET /projects/{id}/failed-pdfs', { params: { id: useProject().project.id } }).data ?? [];
  if (failed.length === 0) return null;
  return (
    <Callout tone="wrong" title={`Could not be prepared: ${failed.map(({ title }) => title).join(', ')}`}>
      <RetryPdfs />
    </Callout>
  );
}

function MadePdfs(): ReactNode {
  return (
    <Card title="Made by the fund">
      <Loaded query={useApi('GET /projects/{id}/pdfs', { params: { id: useProject().project.id } })}>
        {(pdfs) => (
          <Stack gap="tight">
            {pdfs.length === 0 && <Muted>Nothing yet.</Muted>}
            {pdfs.map(({ title, file, madeAt }) => (
              <Row key={file.path} isSpread>
                <FileLink path={file.path}>{title}</FileLink>
                <Muted>{formatInstant(madeAt)}</Muted>
              </Row>
            ))}
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}

export default function DocumentsTab(): ReactNode {
  return (
    <Checklist groups={['contract', 'company', 'applicantForm', 'staffForm']} above={<FailedPdfs />}>
      <MadePdfs />
    </Checklist>
  );
}
