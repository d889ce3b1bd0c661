import type { ReactNode } from 'react';
import { baselineForm, baselineSections } from '#shared/contracting/conditions/forms.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { useSavedForm } from '#web/project/open-project.ts';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Facts, Money } from '#web/ui/Facts.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { Card, Prose, Split } from '#web/ui/Layout.tsx';

function FromApplication(): ReactNode {
  const application = useSavedForm('application');
  if (!application) return null;
  const owners = application.owners.map(({ fullName, sharePercent }) => `${fullName}, ${sharePercent}%`).join('\n');
  return (
    <Card title="From the application">
      <Facts
        rows={[
          ['Sector', application.sector],
          ['Based in', application.city],
          ['Owners', <Prose key="owners">{owners}</Prose>],
          ['Permanent employees', application.permanentEmployees],
          ['Temporary employees', application.temporaryEmployees],
          ['Turnover', <Money key="turnover" amount={application.annualTurnover} />],
          ['Buyer', application.projectClient],
          ['The work', <Prose key="work">{application.projectDescription}</Prose>],
          ['Jobs that it will create', application.jobsCreated],
        ]}
      />
    </Card>
  );
}

export default function BaselineTask(): ReactNode {
  const draft = useDraft(baselineForm);
  const names = keysOf(baselineForm.fields);
  return (
    <>
      <ErrorSummary faults={draft.faults} />
      <SaveProblems draft={draft} />
      <Split aside={<FromApplication />}>
        {Object.entries(baselineSections).map(([title, fields], index) => (
          <Card key={title} title={title} actions={index === 0 && <SaveState draft={draft} />}>
            <Controls form={draft} only={names.filter((name) => name in fields)} isDense />
          </Card>
        ))}
      </Split>
      <DecisionBar form={draft} />
    </>
  );
}
