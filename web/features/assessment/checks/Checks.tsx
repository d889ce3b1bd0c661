import { type ReactNode, useState } from 'react';
import { type CheckName, checkDefinitions, checkNames } from '#shared/assessment/checks/names.ts';
import type { ProjectChecks } from '#shared/assessment/checks/routes.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { Findings, ResultBadge, useProviderAnswers } from '#web/project/staff/CheckResult.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card, Row, Split } from '#web/ui/Layout.tsx';
import { Callout, ErrorMessage, Loaded } from '#web/ui/Status.tsx';
import styles from './Checks.module.css';
import { RecordDialog } from './RecordDialog.tsx';
import { Subjects } from './Subjects.tsx';

type Details = NonNullable<ProjectChecks['details']>;

export function Results({ checks, mayRecord }: Details): ReactNode {
  const { project } = useProject();
  const [recording, setRecording] = useState<readonly CheckName[]>();
  const run = useProjectChange('POST /verifyuser/{id}');
  const outstanding = checkNames.filter((name) => !['Clear', 'Adverse'].includes(checks[name].result));
  useProviderAnswers(Object.values(checks));

  const actions = mayRecord && (
    <>
      <Button
        look="quiet"
        isBusy={run.isPending}
        onClick={() => run.mutate({ params: { id: project.userId }, body: { projectId: project.id } })}
      >
        Ask the providers
      </Button>
      {outstanding.length > 1 && <Button onClick={() => setRecording(outstanding)}>Record from one report</Button>}
    </>
  );
  return (
    <Card title={`Checks: ${checkNames.length - outstanding.length} of ${checkNames.length} done`} actions={actions}>
      <ErrorMessage error={run.error} />
      {checkNames.map((name) => (
        <div key={name} className={styles.check} data-field={name}>
          <Row isSpread>
            <Row>
              <h3>{checkDefinitions[name].label}</h3>
              <ResultBadge check={checks[name]} />
            </Row>
            {mayRecord && (
              <Button aria-label={`Record: ${checkDefinitions[name].label}`} onClick={() => setRecording([name])}>
                Record
              </Button>
            )}
          </Row>
          <Findings check={checks[name]} />
        </div>
      ))}
      {recording && <RecordDialog checks={recording} onClose={() => setRecording(undefined)} />}
    </Card>
  );
}

export default function Checks(): ReactNode {
  const checks = useApi('GET /projects/{id}/checks', { params: { id: useProject().project.id } });
  return (
    <Loaded query={checks}>
      {({ areClear, details }) =>
        details ? (
          <Split aside={<Subjects {...details} />}>
            <Results {...details} />
          </Split>
        ) : (
          <Callout tone={areClear ? 'good' : 'neutral'} title={`The checks are ${areClear ? '' : 'not all '}clear`}>
            Only compliance, risk, the fund manager and auditors see the results.
          </Callout>
        )
      }
    </Loaded>
  );
}
