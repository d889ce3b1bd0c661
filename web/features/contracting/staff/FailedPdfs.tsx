import type { ReactNode } from 'react';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { RetryPdfs } from '#web/project/ProjectPdf.tsx';
import { Card, Row } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';

const POLL_MS = 3000;

export default function FailedPdfs(): ReactNode {
  const params = { id: useProject().project.id };
  const failures = useApi('GET /projects/{id}/failed-pdfs', { params }, { refetchInterval: POLL_MS });
  return (
    <Loaded query={failures}>
      {(failed) =>
        failed.length === 0 ? (
          <Callout tone="good">Every document has been prepared.</Callout>
        ) : (
          <Card title="Documents that could not be prepared">
            {failed.map(({ key, title, failedAt }) => (
              <Callout key={key} tone="wrong" title={title}>
                It last failed on {formatInstant(failedAt)}.
              </Callout>
            ))}
            <p>Nothing that was signed or decided is lost. If trying again does not help, tell an administrator.</p>
            <Row>
              <RetryPdfs />
            </Row>
          </Card>
        )
      }
    </Loaded>
  );
}
