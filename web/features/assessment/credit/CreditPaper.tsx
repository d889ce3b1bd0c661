import type { ReactNode } from 'react';
import type { Reviews } from '#shared/assessment/approval/routes.ts';
import { choiceLabels, paperKeyOf } from '#shared/assessment/approval/tally.ts';
import { describeMandate } from '#shared/assessment/credit/mandate.ts';
import { DocumentText } from '#web/project/DocumentText.tsx';
import { ProjectPdf } from '#web/project/ProjectPdf.tsx';
import { type Fact, Facts } from '#web/ui/Facts.tsx';

/** The paper as real text, which reads better on a phone than its PDF. */
export function CreditPaper({ creditPaper, motion }: Reviews): ReactNode {
  return (
    <>
      <DocumentText blocks={creditPaper?.blocks ?? []} />
      {motion && <ProjectPdf pdfKey={paperKeyOf(motion)} label="Open the PDF" />}
    </>
  );
}

/** The mandate, and how each approver has voted. */
export function Approvers({ creditPaper, votes }: Reviews): ReactNode {
  if (!creditPaper) return null;
  const cast = [...creditPaper.votes, ...votes.filter(({ choice }) => choice === 'recused')];
  const rows = cast.map(
    ({ by, choice, reason }): Fact => [by.name, [choiceLabels[choice], reason].filter(Boolean).join('. ')],
  );
  return <Facts rows={[['Mandate', describeMandate(creditPaper.mandate)], ...rows]} />;
}
