import type { ReactNode } from 'react';
import { analysisForm, recommendationForm, resolutionForm } from '#shared/assessment/approval/records.ts';
import type { Reviews } from '#shared/assessment/approval/routes.ts';
import { paperKeyOf } from '#shared/assessment/approval/tally.ts';
import { riskFindingForm, viabilityForm } from '#shared/assessment/risk/records.ts';
import {
  briefForm,
  technicalMeetingForm,
  technicalRecommendationForm,
  technicalReviewForm,
} from '#shared/assessment/technical/records.ts';
import type { AnyValues, Form } from '#shared/lib/forms/definition.ts';
import { keysOf } from '#shared/lib/objects.ts';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import { hasReached } from '#shared/project/paths.ts';
import { stages } from '#shared/project/stages.ts';
import { useProject } from '#web/data/project.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Answers } from '#web/ui/form/Answers.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { ProjectPdf } from '#web/ui/ProjectPdf.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { Conditions } from '../committee/Conditions.tsx';
import { FiguresView } from '../committee/FiguresView.tsx';
import { Votes } from '../committee/Votes.tsx';
import { Fold } from '../Fold.tsx';
import { AssessmentView } from '../risk/AssessmentView.tsx';
import { MatrixView } from '../risk/MatrixView.tsx';
import { useReviews } from '../use-reviews.ts';
import { VisitsView } from '../vetting/VisitsView.tsx';

function Written({ form, only }: { form: Form; only?: string[] }): ReactNode {
  const values = (useProject().forms[form.kind] ?? {}) as AnyValues;
  return <Answers fields={form.fields} values={values} only={only} />;
}

/** What each review shows once it is submitted, in the order of the stages. */
const contents = {
  AWAITINGVETTING: () => <VisitsView />,
  INITIALRISK: () => <AssessmentView kind="initialRisk" />,
  PRESENTINGINITIALRISK: () => <MatrixView />,
  ERC: () => <Written form={riskFindingForm} />,
  FMPROJECTVIABILITY: () => <Written form={viabilityForm} />,
  AWAITINGTEC: () => <Written form={technicalReviewForm} />,
  TECMEETING: () => <Written form={technicalMeetingForm} />,
  TECDIRECTORRECOMENDATION: () => <Written form={technicalRecommendationForm} />,
  AWAITINGBRIEF: () => <Written form={briefForm} />,
  AWAITINGFINALRISK: () => <AssessmentView kind="finalRisk" />,
  AWAITINGFINANCIALANALYSIS: ({ figures }: Reviews) => (
    <>
      <Written form={analysisForm} only={['comment']} />
      {figures && <FiguresView figures={figures} />}
    </>
  ),
  FMRECCOMENDATION: ({ motion }: Reviews) => (
    <>
      <Written form={recommendationForm} />
      {motion && <ProjectPdf pdfKey={paperKeyOf(motion)} />}
    </>
  ),
  AWAITINGCIC: (reviews: Reviews) => (
    <Votes {...reviews} isClosed={reviews.signOffs.some(({ stage }) => stage === 'AWAITINGCIC')} />
  ),
  CICRECOMENDATION: () => (
    <>
      <Written form={resolutionForm} only={['approvedAmount', 'cicComment']} />
      <Conditions />
    </>
  ),
};

export type ReviewStage = keyof typeof contents;

export const allReviews: readonly ReviewStage[] = keysOf(contents);

type Standing = { note: string; isSkipped?: true } | undefined;

/** How a review stands, or nothing if the project has yet to come past it. */
export function standingOf(stage: ReviewStage, reviews: Reviews, now: keyof typeof stages): Standing {
  const signOff = reviews.signOffs.find((each) => each.stage === stage);
  if (signOff) return { note: `${signOff.by.name}, ${formatDate(dateAt(signOff.at))}` };
  if (stage === 'AWAITINGCIC' && reviews.motion) return { note: now === stage ? 'Open' : 'Never closed' };
  if (now === stages[stage].exception) return { note: 'Waiting for a ruling' };
  const isLater = (other: keyof typeof stages): boolean => other !== stage && hasReached(other, stage);
  if (!isLater(now) && !reviews.signOffs.some((each) => isLater(each.stage))) return undefined;
  const wasAllowed = reviews.exceptions.some((each) => each.stage === stage);
  return wasAllowed ? { note: 'Allowed as an exception' } : { note: 'Not applicable', isSkipped: true };
}

interface Props {
  stages: readonly ReviewStage[];
  /** How many start open, from the first. */
  opened?: number;
}

/** The submitted reviews of these stages, each under the name of who signed it off. */
export function ReviewList({ stages: wanted, opened = 0 }: Props): ReactNode {
  const { currentStatus } = useProject().project;
  return (
    <Loaded query={useReviews()}>
      {(reviews) =>
        wanted.map((stage, index) => {
          const standing = standingOf(stage, reviews, currentStatus);
          if (!standing) return null;
          const allowed = reviews.exceptions.findLast((each) => each.stage === stage);
          return (
            <Fold key={stage} isCard title={stages[stage].label} note={standing.note} startsOpen={index < opened}>
              {standing.isSkipped ? <Muted>The short track passed over this step.</Muted> : contents[stage](reviews)}
              {allowed && (
                <Facts
                  rows={[
                    ['Exception raised', allowed.concern],
                    [`Ruling by ${allowed.ruledBy}`, allowed.ruling],
                  ]}
                />
              )}
            </Fold>
          );
        })
      }
    </Loaded>
  );
}
