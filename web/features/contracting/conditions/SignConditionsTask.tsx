import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { projectPath } from '#shared/lib/site-paths.ts';
import { OncePrepared, SignForm } from '#web/features/contracting/SignForm.tsx';
import { DocumentText } from '#web/project/DocumentText.tsx';
import { useMove, useProject } from '#web/project/open-project.ts';
import { ProjectPdf } from '#web/project/ProjectPdf.tsx';
import { Card } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { useConditions } from './BankingDocuments.tsx';

export default function SignConditionsTask(): ReactNode {
  const { id } = useProject().project;
  const move = useMove();
  const navigate = useNavigate();
  const sign = async (signature: object): Promise<void> => {
    await move.mutateAsync({ ...signature, action: 'advance' });
    await navigate(projectPath('applicant', id));
  };
  return (
    <Page
      title="Sign the conditions of payment"
      lead="Your project manager has signed these. Once you do too, you can ask us to pay your suppliers."
    >
      <Loaded query={useConditions()}>
        {({ blocks, pdfKey }) =>
          pdfKey && (
            <>
              <Card title="Read them">
                <DocumentText blocks={blocks} />
                <ProjectPdf pdfKey={pdfKey} label="The conditions as a PDF" />
              </Card>
              <Card title="Sign them">
                <OncePrepared pdfKey={pdfKey}>
                  <SignForm key={pdfKey} label="Sign the conditions" onSign={sign} />
                </OncePrepared>
              </Card>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
