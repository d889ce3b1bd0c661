import { reviewStages } from '#shared/assessment/sign-offs/review-stages.ts';
import { faultsOf } from '#shared/lib/forms/values.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import type { Context, Project } from '#shared/project/model.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';
import { startOfBrief } from './brief.ts';
import { briefForm, technicalMeetingForm } from './records.ts';

function meetingNeeds({ records: { technicalMeeting } }: Project, { today }: Context): Fault[] {
  const faults = faultsOf(technicalMeetingForm.fields, technicalMeeting, today);
  if (faults.length > 0 || technicalMeeting.meetingDate <= today) return faults;
  return [{ field: 'meetingDate', message: 'Date of the meeting: Submit the minutes once it has been held.' }];
}

function briefNeeds({ records: { brief } }: Project, { today }: Context): Fault[] {
  const faults = faultsOf(briefForm.fields, brief, today);
  if (faults.length > 0 || !brief.estCompDate || brief.startDate <= brief.estCompDate) return faults;
  return [{ field: 'estCompDate', message: 'Expected completion: This cannot be before the start date.' }];
}

export const technicalRules: FeatureRules = {
  stages: reviewStages({
    TECMEETING: { forms: ['technicalMeeting'], advanceLabel: 'Submit the minutes', needs: meetingNeeds },
    AWAITINGBRIEF: { forms: ['brief'], advanceLabel: 'Submit the brief', needs: briefNeeds },
  }),
  prefills: {
    technicalMeeting: (_project, { today, actor }) => ({ meetingDate: today, attendees: actor.name }),
    brief: startOfBrief,
  },
};
