import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { checkDefinitions, checkNames } from '#shared/assessment/checks/names.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { Card, Row } from '#web/ui/Layout.tsx';
import { Badge, Loaded } from '#web/ui/Status.tsx';

/** The five checks at a glance. The details are a tab away. */
export function ChecksSummary(): ReactNode {
  const { id } = useProject().project;
  // Each read of the results goes in the access log, so they are not read again after every accepted document.
  const checks = useApi('GET /projects/{id}/checks', { params: { id } }, { meta: { isLasting: true } });
  return (
    <Card
      title="Checks"
      actions={checks.data?.details && <Link to={`${projectPath('staff', id)}/checks`}>See the results</Link>}
    >
      <div data-field="checks">
        <Loaded query={checks}>
          {({ areClear, details }) => {
            if (areClear) return <Badge tone="good">All five are clear</Badge>;
            const others = checkNames.filter((name) => details && details.checks[name].result !== 'Clear');
            return (
              <Row>
                {others.length === 0 && <Badge tone="wrong">Not all clear</Badge>}
                {others.map((name) => (
                  <Badge key={name} tone="wrong">
                    {`${checkDefinitions[name].label}: ${details?.checks[name].result === 'Adverse' ? 'adverse' : 'no result'}`}
                  </Badge>
                ))}
              </Row>
            );
          }}
        </Loaded>
      </div>
    </Card>
  );
}
