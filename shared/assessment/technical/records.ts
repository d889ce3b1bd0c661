import { defineForm } from '#shared/lib/forms/definition.ts';
import { moreThan, notYet } from '#shared/lib/forms/doubts.ts';

export const technicalMeetingForm = defineForm({
  kind: 'technicalMeeting',
  label: 'Technical meeting',
  audience: 'staff',
  fields: {
    meetingDate: { kind: 'date', label: 'Date of the meeting', required: true, aliases: ['date'] },
    attendees: { kind: 'longText', label: 'Who attended', required: true },
    minutes: { kind: 'longText', label: 'Minutes', required: true, remark: true },
    signedMinutes: { kind: 'file', label: 'Signed minutes' },
  },
});

export const briefForm = defineForm({
  kind: 'brief',
  label: 'Project brief',
  audience: 'staff',
  fields: {
    entity: { kind: 'text', label: 'Business', required: true },
    responsiblePM: { kind: 'text', label: 'Project manager', required: true },
    date: { kind: 'date', label: 'Date of the brief', required: true, doubt: notYet },
    projectDesc: { kind: 'longText', label: 'The project', required: true },
    immedProjectGoal: { kind: 'longText', label: 'What the funding achieves first', required: true, remark: true },
    stakeholdersNorg: { kind: 'longText', label: 'Stakeholders' },
    status: { kind: 'text', label: 'Where the work stands' },
    startDate: { kind: 'date', label: 'Start date' },
    estCompDate: { kind: 'date', label: 'Expected completion' },
    estProjectDuration: { kind: 'text', label: 'Expected duration' },
    reminderProjectDuration: { kind: 'text', label: 'Time remaining' },
    valueAppointmentLetter: { kind: 'money', label: 'Value of the order' },
    fundReq: {
      kind: 'money',
      label: 'Funding needed',
      required: true,
      doubt: moreThan('valueAppointmentLetter', 'the order is worth'),
    },
    fundReq2: { kind: 'text', label: 'What the funding buys' },
    clientSuppName: { kind: 'text', label: 'Buyer and suppliers' },
    contactDetails: { kind: 'text', label: 'Contact details' },
    shortNumOfJobs: { kind: 'count', label: 'Short-term jobs' },
    shortJobDuration: { kind: 'text', label: 'Short-term jobs last' },
    shortJobCommencementDate: { kind: 'date', label: 'Short-term jobs start' },
    longNumOfJobs: { kind: 'count', label: 'Long-term jobs' },
    longJobDuration: { kind: 'text', label: 'Long-term jobs last' },
    longJobCommencementDate: { kind: 'date', label: 'Long-term jobs start' },
    suggestTraining: { kind: 'text', label: 'Suggested training' },
    formOfTraining: { kind: 'text', label: 'Form of training' },
    numOfPplTrain: { kind: 'count', label: 'People to train' },
    estimatedCostTraining: { kind: 'money', label: 'Cost of training' },
  },
});

export const technicalRecords = [technicalMeetingForm, briefForm] as const;
