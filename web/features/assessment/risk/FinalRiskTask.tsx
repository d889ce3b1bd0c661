import { type ReactNode, useState } from 'react';
import { changedItems } from '#shared/assessment/risk/checklist.ts';
import { finalRiskForm, riskMatrixForm } from '#shared/assessment/risk/records.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { useSavedForm } from '#web/project/open-project.ts';
import { SaveProblems } from '#web/project/SaveState.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { TextArea } from '#web/ui/form/Field.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { describeChanges } from './AssessmentView.tsx';
import { Checklist, useRelevantItems } from './Checklist.tsx';
import { HeatMap } from './HeatMap.tsx';
import { ItemEvidence } from './ItemEvidence.tsx';
import { RiskLines } from './RiskLines.tsx';

const COMMENT = 'FinalQualitativeComment';

export default function FinalRiskTask(): ReactNode {
  const draft = useDraft(finalRiskForm);
  const matrix = { ...useDraft(riskMatrixForm), faults: draft.faults };
  const initial = useSavedForm('initialRisk');
  const relevant = useRelevantItems(draft.values);
  const changed = initial && changedItems(initial, draft.values);
  const [shown, show] = useState(changed?.[0] ?? relevant[0] ?? 'ownersID');
  const evidence = (
    <>
      <ReviewList stages={['ERC', 'TECDIRECTORRECOMENDATION', 'AWAITINGBRIEF']} />
      <ItemEvidence item={shown} />
    </>
  );
  // One line reports the saving of both drafts.
  const { status } = matrix.status === 'saving' || draft.status === 'untouched' ? matrix : draft;
  return (
    <ReviewTask title={finalRiskForm.label} draft={{ ...draft, status }} evidence={evidence}>
      <SaveProblems draft={matrix} />
      <Muted>{changed ? describeChanges(changed) : 'Filled in from the document reviews.'}</Muted>
      <div>
        <Checklist draft={draft} earlier={initial} relevant={relevant} shown={shown} onShow={show} />
        <Fold title="Risk matrix" note={`${matrix.values.risks.length} listed`}>
          <HeatMap risks={matrix.values.risks} />
          <RiskLines draft={matrix} />
        </Fold>
      </div>
      {initial && <Facts rows={[['Initial view of the risk', initial.qualitativeComment]]} />}
      <TextArea
        name={COMMENT}
        label={matrix.fields[COMMENT].label}
        error={draft.faults.some(({ field }) => field === COMMENT) ? 'Fill this in.' : undefined}
        value={matrix.values[COMMENT]}
        onChange={(value) => matrix.set(COMMENT, value)}
      />
    </ReviewTask>
  );
}
