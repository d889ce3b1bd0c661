import type { ReactNode } from 'react';
import type { Figures, PriceRequest } from '#shared/contracting/offers/records.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { useApi } from '#web/data/queries.ts';
import { MoveButton } from '#web/project/MoveDialog.tsx';
import { useProject } from '#web/project/open-project.ts';
import { Card, Prose, Row } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';
import { Table } from '#web/ui/Table.tsx';

const lines: [label: string, show: (figures: Figures) => string][] = [
  ['Interest rate a year', ({ annualRatePercent }) => `${annualRatePercent}%`],
  ['Interest', ({ interest }) => formatMoney(interest)],
  ['Initiation fee', ({ initiationFeeIncl }) => formatMoney(initiationFeeIncl)],
  ['Administration fee', ({ administrationFeeIncl }) => formatMoney(administrationFeeIncl)],
  ['Legal fee', ({ legalFeeIncl }) => formatMoney(legalFeeIncl)],
  ['Cost of the funding', ({ fundingCost }) => formatMoney(fundingCost)],
];

/** Where the latest request for a special price stands. */
export function PriceRuling({ request: { ruling, by, at, proposal } }: { request: PriceRequest }): ReactNode {
  const loan = `${formatMoney(proposal.capital)} for ${proposal.termDays} days`;
  if (!ruling) return <Callout>{`${by.name} asked for a special price on ${loan}, on ${formatInstant(at)}.`}</Callout>;
  const title = `${ruling.by.name} ${ruling.isApproved ? 'approved' : 'refused'} the special price on ${loan}.`;
  return (
    <Callout tone={ruling.isApproved ? 'good' : 'wrong'} title={title}>
      {ruling.reason}
    </Callout>
  );
}

/** The special price beside the standard one, for the fund manager who rules on it. */
export function SpecialPrice(): ReactNode {
  const basis = useApi('GET /projects/{id}/proposal/basis', { params: { id: useProject().project.id } });
  return (
    <Loaded query={basis}>
      {({ request }) =>
        request && (
          <Card title="Special price">
            <PriceRuling request={request} />
            <Prose>{request.proposal.specialPriceReason}</Prose>
            <Table
              label="The special price beside the standard one"
              rows={lines}
              keyOf={([label]) => label}
              columns={[
                { heading: 'Item', cell: ([label]) => label },
                { heading: 'Standard', cell: ([, show]) => show(request.standard), isFigure: true },
                { heading: 'Special', cell: ([, show]) => show(request.figures), isFigure: true },
              ]}
            />
            <Row>
              <MoveButton action="approvePrice" look="primary" />
              <MoveButton action="refusePrice" />
            </Row>
          </Card>
        )
      }
    </Loaded>
  );
}
