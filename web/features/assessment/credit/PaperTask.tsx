import type { ReactNode } from 'react';
import { specialPriceFields } from '#shared/application/quote/special-prices.ts';
import { creditPaperForm } from '#shared/assessment/credit/records.ts';
import { hasSpecialPrice } from '#shared/assessment/credit/terms.ts';
import { riskMatrixForm } from '#shared/assessment/risk/records.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { RiskLines } from '#web/features/assessment/risk/RiskLines.tsx';
import { useReviews } from '#web/features/assessment/sign-offs/use-reviews.ts';
import { DocumentText } from '#web/project/DocumentText.tsx';
import { SaveProblems } from '#web/project/SaveState.tsx';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Card, Muted } from '#web/ui/Layout.tsx';
import { Loaded } from '#web/ui/Status.tsx';

export default function PaperTask(): ReactNode {
  const draft = useDraft(creditPaperForm);
  const matrix = { ...useDraft(riskMatrixForm), faults: draft.faults };
  const { facilityLimit, facilityUntil } = draft.values;
  const isSpecial = hasSpecialPrice(draft.values);
  const hasFacility = facilityLimit !== '' || facilityUntil !== '';
  const view = { ...matrix.fields.FinalQualitativeComment, required: true, hint: 'The approvers read this first.' };
  const evidence = (
    <>
      <Card title="What it rests on">
        <Loaded query={useReviews()}>{({ creditPaper }) => <DocumentText blocks={creditPaper?.blocks ?? []} />}</Loaded>
      </Card>
      <Fold isCard title="Order, quotes and bank statements">
        <DocumentEvidence slots={['cpo', 'cInvoice', 'suppliersQ', 'monthBankState']} />
      </Fold>
    </>
  );
  // One line reports the saving of both drafts.
  const { status } = matrix.status === 'saving' || draft.status === 'untouched' ? matrix : draft;
  return (
    <ReviewTask title="Your recommendation" draft={{ ...draft, status }} evidence={evidence}>
      <SaveProblems draft={matrix} />
      <Controls form={draft} isDense only={['recommendedAmount', 'termDays', 'projectCosts']} />
      <h3>Risks</h3>
      <RiskLines draft={matrix} isBrief />
      <Controls form={{ ...matrix, fields: { FinalQualitativeComment: view } }} />
      <Controls form={draft} only={['conditions']} />
      <div>
        <Fold title="Price" note={isSpecial ? 'Special' : 'Standard'} startsOpen={isSpecial} field="specialPriceReason">
          <Muted>Fill in only what departs from the standard price. The approvers approve it with the paper.</Muted>
          <Controls form={draft} isDense only={[...keysOf(specialPriceFields), 'specialPriceReason']} />
        </Fold>
        <Fold title="Facility" note={hasFacility ? 'Offered' : 'None'} startsOpen={hasFacility} field="facilityLimit">
          <Muted>The agreements that the client signs then cover later orders, up to this limit and date.</Muted>
          <Controls form={draft} isDense only={['facilityLimit', 'facilityUntil']} />
        </Fold>
      </div>
    </ReviewTask>
  );
}
