import type { ReactNode } from 'react';
import type { AgreementList } from '#shared/contracting/agreements/routes.ts';
import { useProject } from '#web/data/project.ts';
import { useApi } from '#web/data/queries.ts';
import { Card } from '#web/ui/Layout.tsx';
import { ProjectPdf } from '#web/ui/ProjectPdf.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { BankingDocuments, useConditions } from './BankingDocuments.tsx';
import { CessionNotice } from './CessionNotice.tsx';
import { OfferHistory } from './OfferHistory.tsx';
import { ProgressReports } from './Progress.tsx';
import { hasComeTo } from './reached.ts';

function Disbursement(): ReactNode {
  return (
    <Loaded query={useConditions()}>
      {(conditions) => (
        <>
          {conditions.pdfKey && (
            <Card title="Conditions of payment">
              <ProjectPdf pdfKey={conditions.pdfKey} label="Open" />
            </Card>
          )}
          <BankingDocuments conditions={conditions} />
        </>
      )}
    </Loaded>
  );
}

/** What staff and the applicant see beside the agreements. Each part appears once the project reaches its stage. */
export function RelatedDocuments({ list }: { list: AgreementList }): ReactNode {
  const workspace = useProject();
  const proposals = useApi('GET /projects/proposals/{id}', { params: { id: workspace.project.id } });
  return (
    <>
      <CessionNotice list={list} />
      {hasComeTo(workspace, 'AWAITINGCONTRACT') && <Disbursement />}
      {hasComeTo(workspace, 'CONDITIONSOFDISBURSEMENT') && <ProgressReports />}
      <OfferHistory />
      {proposals.data?.every(({ status }) => status === 'draft') && <Empty title="No offer has been sent" />}
    </>
  );
}
