import type { ReactNode } from 'react';
import { pdfKey } from '#shared/money/payments/pdf-keys.ts';
import type { PayoutView } from '#shared/money/payments/schemas.ts';
import { useProject } from '#web/project/open-project.ts';
import { ProjectPdf } from '#web/project/ProjectPdf.tsx';
import { DecisionBar } from '#web/project/staff/DecisionBar.tsx';
import { Card } from '#web/ui/Layout.tsx';
import { DrawdownTask } from './DrawdownTask.tsx';

function Instruction({ number }: Pick<PayoutView, 'number'>): ReactNode {
  const issuesNotice = useProject().task?.task === 'instruct';
  return (
    <Card title="Payment instruction">
      <p>
        Check each amount against its quote, and verify each account. The instruction pays exactly what the applicant
        signed for: to change a payee, an amount or an account, send the request back.
      </p>
      {issuesNotice ? (
        <p>Signing also issues the drawdown notice.</p>
      ) : (
        <ProjectPdf pdfKey={pdfKey('drawdown', number, 'notice')} />
      )}
    </Card>
  );
}

export default function PrepareInstruction(): ReactNode {
  return (
    <DrawdownTask lead={({ number }) => <Instruction number={number} />}>
      <DecisionBar />
    </DrawdownTask>
  );
}
