import { isKeyOf } from '#shared/lib/objects.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { nameOf } from '#shared/project/deadlines.ts';
import type { ProjectEvent } from '#shared/project/model.ts';
import { reasonFor } from '#shared/project/reasons.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';
import { expiryTimers, lateDocumentTasks } from './renewal.ts';
import { type SlotName, slots } from './slots.ts';
import { currentVersion, slotRecordOf } from './state.ts';
import { awaitsReplacement } from './waiting.ts';

function slotsIn(event: ProjectEvent): SlotName[] {
  return (event.subject ?? '').split(',').filter((name) => isKeyOf(slots, name));
}

function listSlots(event: ProjectEvent): string {
  return new Intl.ListFormat('en-ZA').format(slotsIn(event).map((slot) => `“${slots[slot].label}”`));
}

function isApplicantsDocument(event: ProjectEvent): boolean {
  return slotsIn(event).every((slot) => slots[slot].group !== 'staffForm');
}

export const documentRules: FeatureRules = {
  sideTasks: lateDocumentTasks,
  timers: expiryTimers,
  waitsOnApplicant: awaitsReplacement,
  events: {
    requestDocument: {
      sentence: (event) => `asked for a new ${listSlots(event)}`,
      public: true,
      publicReason: true,
      notices: (event, project) => [
        {
          to: 'applicant',
          subject: 'We need a newer document',
          paragraphs: [`Please upload ${listSlots(event)}.`, reasonFor(event, project)],
        },
      ],
    },
    warnOfExpiry: {
      sentence: (event) => `warned of the expiry of ${listSlots(event)}`,
      public: true,
      notices: (event, { head, records }) => {
        const subject = 'A document is about to expire';
        const lines = slotsIn(event).flatMap((slot) => {
          const expiresOn = currentVersion(records.documents, slot)?.expiresOn;
          return expiresOn ? [`${slots[slot].label} is in date until ${formatDate(expiresOn)}.`] : [];
        });
        return [
          {
            to: 'applicant',
            subject,
            paragraphs: [...lines, 'Please upload a newer one, so that no payment is held up.'],
          },
          {
            to: 'complianceOfficer',
            subject,
            path: '/documents',
            paragraphs: [`${nameOf(head)}.`, ...lines, 'We have asked the applicant for a newer one.'],
          },
        ];
      },
    },
    attachDocument: { sentence: (event) => `added ${listSlots(event)}`, public: isApplicantsDocument },
    acceptDocument: { sentence: (event) => `accepted ${listSlots(event)}`, public: isApplicantsDocument },
    refuseDocument: {
      sentence: (event) => `refused ${listSlots(event)}`,
      public: isApplicantsDocument,
      notices: (event, { records }) => {
        if (!isApplicantsDocument(event)) return [];
        const paragraphs = slotsIn(event).map((slot) => {
          const refused = slotRecordOf(records.documents, slot).versions.findLast(
            ({ review }) => review?.decision === 'refused',
          );
          return `${slots[slot].label}: ${refused?.review?.reason ?? 'Please upload another.'}`;
        });
        return [{ to: 'applicant', subject: 'Please replace a document', paragraphs }];
      },
    },
  },
};
