import type { ReactNode } from 'react';
import { technicalMeetingForm } from '#shared/assessment/technical/records.ts';
import { writtenReviews } from '#shared/assessment/written-reviews.ts';
import type { FormKind } from '#shared/engine/records.ts';
import type { Form } from '#shared/lib/forms/definition.ts';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { ReviewTask } from './ReviewTask.tsx';
import { OrderFacts } from './sign-offs/OrderFacts.tsx';
import { ReviewList } from './sign-offs/ReviewList.tsx';

/** The reviews that are a verdict and a few paragraphs. They differ in the evidence that each needs. */
function WrittenTask({ form, children }: { form: Form<FormKind>; children: ReactNode }): ReactNode {
  const draft = useDraft(form);
  return (
    <ReviewTask title={form.label} draft={draft} evidence={children}>
      <Controls form={draft} />
    </ReviewTask>
  );
}

const technicalDocuments = (
  <DocumentEvidence
    slots={[
      'boq',
      'billOfQuanties',
      'implementationPlan',
      'projectImplementationPlan',
      'cpo',
      'cInvoice',
      'suppliersQ',
    ]}
  />
);

export function RiskFindingTask(): ReactNode {
  return (
    <WrittenTask form={writtenReviews.ERC.form}>
      <ReviewList stages={['PRESENTINGINITIALRISK', 'INITIALRISK', 'AWAITINGVETTING']} opened={1} />
    </WrittenTask>
  );
}

export function ViabilityTask(): ReactNode {
  return (
    <WrittenTask form={writtenReviews.FMPROJECTVIABILITY.form}>
      <OrderFacts />
      <ReviewList stages={['ERC', 'PRESENTINGINITIALRISK', 'INITIALRISK', 'AWAITINGVETTING']} opened={1} />
    </WrittenTask>
  );
}

export function TechnicalReviewTask(): ReactNode {
  return (
    <WrittenTask form={writtenReviews.AWAITINGTEC.form}>
      {technicalDocuments}
      <ReviewList stages={['AWAITINGVETTING']} />
    </WrittenTask>
  );
}

export function MeetingTask(): ReactNode {
  return (
    <WrittenTask form={technicalMeetingForm}>
      <ReviewList stages={['AWAITINGTEC']} opened={1} />
      {technicalDocuments}
    </WrittenTask>
  );
}

export function DirectorTask(): ReactNode {
  return (
    <WrittenTask form={writtenReviews.TECDIRECTORRECOMENDATION.form}>
      <ReviewList stages={['AWAITINGTEC', 'TECMEETING', 'AWAITINGVETTING']} opened={2} />
      {technicalDocuments}
    </WrittenTask>
  );
}
