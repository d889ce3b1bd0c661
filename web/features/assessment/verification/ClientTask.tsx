import type { ReactNode } from 'react';
import { useApi } from '#web/data/queries.ts';
import { Results } from '#web/features/assessment/checks/Checks.tsx';
import { Subjects } from '#web/features/assessment/checks/Subjects.tsx';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { Checklist } from '#web/features/assessment/screening/Checklist.tsx';
import { Exceptions } from '#web/features/assessment/screening/Exceptions.tsx';
import { useProject } from '#web/project/open-project.ts';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Loaded } from '#web/ui/Status.tsx';

export default function ClientTask(): ReactNode {
  const checks = useApi('GET /projects/{id}/checks', { params: { id: useProject().project.id } });
  return (
    <>
      <Checklist groups={['company']} isTask offersAcceptAll>
        <Loaded query={checks}>
          {({ details }) =>
            details && (
              <>
                <Fold isCard title="People, account and consent" field="checks">
                  <Subjects {...details} />
                </Fold>
                <Results {...details} />
              </>
            )
          }
        </Loaded>
        <Exceptions />
      </Checklist>
      <DecisionBar />
    </>
  );
}
