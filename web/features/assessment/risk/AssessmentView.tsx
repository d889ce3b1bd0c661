import type { ReactNode } from 'react';
import {
  changedItems,
  checklist,
  describeFinding,
  findingOn,
  type ItemName,
  isConcern,
  itemNames,
  NOT_NEEDED,
} from '#shared/assessment/risk/checklist.ts';
import { initialRiskForm } from '#shared/assessment/risk/records.ts';
import { useSavedForm } from '#web/project/open-project.ts';
import { Answers } from '#web/ui/form/Answers.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Badge } from '#web/ui/Status.tsx';
import { Table } from '#web/ui/Table.tsx';

export function describeChanges(changed: readonly ItemName[]): string {
  if (changed.length === 0) return 'No finding has changed since the initial assessment.';
  return `Changed since the initial assessment: ${changed.map((item) => checklist[item].label).join(', ')}.`;
}

export function AssessmentView({ kind }: { kind: 'initialRisk' | 'finalRisk' }): ReactNode {
  const assessment = useSavedForm(kind);
  const initial = useSavedForm('initialRisk');
  if (!assessment) return null;
  const changed = kind === 'finalRisk' && initial ? changedItems(initial, assessment) : undefined;
  const rows = itemNames
    .map((item) => ({ item, ...findingOn(assessment, item) }))
    .filter(({ item, exists, comment }) => exists !== NOT_NEEDED || comment || changed?.includes(item));
  return (
    <>
      <Answers
        fields={initialRiskForm.fields}
        values={assessment}
        only={['qualitativeComment', 'affidavit', 'affidavitComment']}
      />
      {changed && <Muted>{describeChanges(changed)}</Muted>}
      <Table
        label="Findings"
        rows={rows}
        keyOf={({ item }) => item}
        columns={[
          {
            heading: 'Document',
            cell: ({ item, comment }) => (
              <>
                <p>{checklist[item].label}</p>
                <Muted>{comment}</Muted>
              </>
            ),
          },
          {
            heading: 'Finding',
            cell: (row) => (
              <>
                <Badge tone={isConcern(row) ? 'wrong' : row.verified === 'Yes' ? 'good' : 'neutral'}>
                  {describeFinding(row)}
                </Badge>{' '}
                {initial && changed?.includes(row.item) && (
                  <Muted>initially {describeFinding(findingOn(initial, row.item)).toLowerCase()}</Muted>
                )}
              </>
            ),
          },
        ]}
      />
    </>
  );
}
