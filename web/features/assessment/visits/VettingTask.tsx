import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { supplierFields, vettingForm } from '#shared/assessment/visits/records.ts';
import { visitsOf } from '#shared/assessment/visits/visits.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import { limits } from '#shared/lib/limits.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { useSavedForm } from '#web/project/open-project.ts';
import { SaveProblems, SaveState } from '#web/project/SaveState.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Button } from '#web/ui/Button.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { ErrorSummary } from '#web/ui/form/ErrorSummary.tsx';
import { RemoveButton, UndoRemoval } from '#web/ui/form/Remove.tsx';
import { lineOf, removeRow } from '#web/ui/form/rows.ts';
import { usePadReady } from '#web/ui/form/SignatureField.tsx';
import { Card, Muted, Row, Split } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { useVisitPhotos } from './Photos.tsx';
import { VisitForm } from './VisitForm.tsx';
import { VisitState } from './VisitsView.tsx';

function WhereToGo(): ReactNode {
  const application = useSavedForm('application');
  if (!application) return null;
  const { leadName, contactCellphone, physicalAddress, city, suppliers } = application;
  return (
    <Card title="What the applicant told us">
      <Facts
        rows={[
          [
            leadName,
            <a key="call" href={`tel:${contactCellphone}`}>
              {contactCellphone}
            </a>,
          ],
          ['The work', application.projectDescription],
          ['The site', application.projectLocation],
          ['The business', `${physicalAddress}, ${city}`],
          ['The buyer', [application.projectClient, application.clientContact].filter(Boolean).join('\n')],
          [
            'Suppliers',
            suppliers.map(({ supplierName, goods }) => (goods ? `${supplierName}: ${goods}` : supplierName)).join('\n'),
          ],
        ]}
      />
      <Muted>You can fill in the visits with no signal. They wait on this device, and are sent when it has one.</Muted>
    </Card>
  );
}

export default function VettingTask(): ReactNode {
  const draft = useDraft(vettingForm);
  const unsent = Object.keys(useVisitPhotos().items).length;
  const { otherSuppliers } = draft.values;
  usePadReady();
  return (
    <>
      <ErrorSummary faults={draft.faults} />
      <SaveProblems draft={draft} />
      <Split aside={<WhereToGo />}>
        {visitsOf(draft.values).map((visit) => {
          const { key, line, prefix, layout } = visit;
          return (
            <Fold
              key={key}
              isCard
              title={visit.title}
              note={<VisitState visit={visit} />}
              field={prefix + layout.hostSignature}
            >
              <VisitForm visit={visit} form={line === undefined ? draft : lineOf(draft, 'otherSuppliers', line)} />
              <Row isSpread>
                <SaveState draft={draft} />
                {/* An unsent photo names its supplier by position, so no supplier can be removed until it is sent. */}
                {line !== undefined && unsent === 0 && (
                  <RemoveButton onClick={() => removeRow(draft, 'otherSuppliers', line)}>
                    Remove this supplier's visit
                  </RemoveButton>
                )}
              </Row>
            </Fold>
          );
        })}
        {unsent === 0 && <UndoRemoval form={draft} name="otherSuppliers" />}
        <div data-field="otherSuppliers">
          <Button
            disabled={otherSuppliers.length >= limits.listLines}
            onClick={() => draft.set('otherSuppliers', [...otherSuppliers, withDefaults(supplierFields)])}
          >
            <Plus /> Add a supplier
          </Button>
        </div>
      </Split>
      {unsent > 0 ? (
        <Callout
          title={unsent === 1 ? 'One photo is still on this device' : `${unsent} photos are still on this device`}
        >
          You can submit the visits once every photo has been sent.
        </Callout>
      ) : (
        <DecisionBar form={draft} />
      )}
    </>
  );
}
