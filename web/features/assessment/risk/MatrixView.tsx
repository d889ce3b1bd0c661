import type { ReactNode } from 'react';
import type { Records } from '#shared/engine/records.ts';
import { useSavedForm } from '#web/project/open-project.ts';
import { Muted, Prose } from '#web/ui/Layout.tsx';
import { Table } from '#web/ui/Table.tsx';
import { HeatMap } from './HeatMap.tsx';

function ratingOf({
  riskType,
  riskPriority,
  riskImpact,
  likelyOccurence,
}: Records['riskMatrix']['risks'][number]): string {
  const parts = [
    riskType,
    riskPriority && `Priority: ${riskPriority}`,
    `Impact: ${riskImpact}`,
    `Likelihood: ${likelyOccurence}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function MatrixView(): ReactNode {
  const matrix = useSavedForm('riskMatrix');
  if (!matrix) return null;
  return (
    <>
      <Prose>{matrix.InitialQualitativeComment}</Prose>
      <HeatMap risks={matrix.risks} />
      <Table
        label="Risks"
        rows={matrix.risks.map((risk, index) => ({ ...risk, number: index + 1 }))}
        keyOf={({ number }) => number}
        columns={[
          {
            heading: 'Risk',
            cell: (risk) => (
              <>
                <p>{`${risk.number}. ${risk.riskDescription}`}</p>
                <Muted>{ratingOf(risk)}</Muted>
              </>
            ),
          },
          {
            heading: 'What reduces it',
            cell: ({ mitigation, riskOwner, mitigationTime }) => (
              <>
                <p>{mitigation}</p>
                <Muted>{[riskOwner, mitigationTime].filter(Boolean).join(' · ')}</Muted>
              </>
            ),
          },
        ]}
      />
    </>
  );
}
