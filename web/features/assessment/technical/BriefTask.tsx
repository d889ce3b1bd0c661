import type { ReactNode } from 'react';
import { briefForm } from '#shared/assessment/technical/records.ts';
import { ReviewTask } from '#web/features/assessment/ReviewTask.tsx';
import { OrderFacts } from '#web/features/assessment/sign-offs/OrderFacts.tsx';
import { ReviewList } from '#web/features/assessment/sign-offs/ReviewList.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { Muted } from '#web/ui/Layout.tsx';

export default function BriefTask(): ReactNode {
  const draft = useDraft(briefForm);
  const evidence = (
    <>
      <OrderFacts />
      <ReviewList stages={['TECDIRECTORRECOMENDATION', 'ERC', 'AWAITINGVETTING']} opened={1} />
    </>
  );
  return (
    <ReviewTask title={briefForm.label} draft={draft} evidence={evidence}>
      <Muted>Filled in from the application and the visits. Add the goal, and correct what has changed.</Muted>
      <Controls
        form={draft}
        isDense
        only={['immedProjectGoal', 'projectDesc', 'entity', 'responsiblePM', 'date', 'status']}
      />
      <h3>Money and time</h3>
      <Controls
        form={draft}
        isDense
        only={[
          'valueAppointmentLetter',
          'fundReq',
          'startDate',
          'estCompDate',
          'estProjectDuration',
          'reminderProjectDuration',
        ]}
      />
      <Controls form={draft} only={['fundReq2']} />
      <h3>People</h3>
      <Controls form={draft} only={['stakeholdersNorg', 'clientSuppName', 'contactDetails']} />
      <h3>Jobs</h3>
      <Controls
        form={draft}
        isDense
        only={[
          'shortNumOfJobs',
          'longNumOfJobs',
          'shortJobDuration',
          'longJobDuration',
          'shortJobCommencementDate',
          'longJobCommencementDate',
        ]}
      />
      <h3>Training</h3>
      <Controls
        form={draft}
        isDense
        only={['suggestTraining', 'formOfTraining', 'numOfPplTrain', 'estimatedCostTraining']}
      />
    </ReviewTask>
  );
}
