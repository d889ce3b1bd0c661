import { applicationForm } from '#shared/application/form/application-form.ts';
import { eligibilityForm } from '#shared/application/form/eligibility-form.ts';
import { normalise } from '#shared/lib/forms/values.ts';
import { isKeyOf } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import type { Context, Project } from '#shared/project/model.ts';
import { type SlotName, slots } from './slots.ts';
import { type DocumentState, slotRecordOf, stateOf } from './state.ts';

export type ChecklistGroup = 'contract' | 'company';

/** The documents that this application needs, by its type, its entity and its answers. */
export function requiredSlots(
  { records }: { records: Pick<Project['records'], 'application' | 'eligibility'> },
  { settings, today }: { settings: Pick<Context['settings'], 'checklists'>; today: string },
  group: ChecklistGroup,
): SlotName[] {
  const application = normalise(applicationForm.fields, records.application, today);
  const eligibility = normalise(eligibilityForm.fields, records.eligibility, today);
  const { checklists } = settings;
  const when = (holds: boolean, slot: SlotName): SlotName[] => (holds ? [slot] : []);
  const type = application.applicationType;
  const listed =
    group === 'contract'
      ? [...(isKeyOf(checklists, type) ? checklists[type] : []), ...when(application.jointVenture === 'Yes', 'jvForm')]
      : [
          ...checklists[application.entityType === 'soleProprietor' ? 'soleProprietor' : 'company'],
          ...when(eligibility.cidb === 'Yes' && eligibilityForm.fields.cidb.when?.(eligibility) === true, 'cidbDoc'),
          ...when(eligibility.workType === 'homeBuilding', 'nhbrc'),
        ];
  return [...new Set(listed)];
}

function faultsFor(
  project: Project,
  context: Context,
  group: ChecklistGroup,
  messages: Partial<Record<DocumentState, string>>,
): Fault[] {
  return requiredSlots(project, context, group).flatMap((slot) => {
    const message = messages[stateOf(project.records.documents, slot, context.today)];
    return message ? [{ field: slot, message: `${slots[slot].label}: ${message}` }] : [];
  });
}

/** What the applicant must still upload. */
export function missingDocuments(project: Project, context: Context, group: ChecklistGroup): Fault[] {
  return faultsFor(project, context, group, {
    missing: 'Upload this document.',
    refused: 'We could not accept this one. Upload another.',
    expired: 'This one is out of date. Upload a newer one.',
  });
}

/** The required documents that have not been accepted, or have expired. */
export function unacceptedDocuments(project: Project, context: Context, group: ChecklistGroup): Fault[] {
  return faultsFor(project, context, group, {
    missing: 'Not uploaded.',
    uploaded: 'Still to be checked.',
    refused: 'Refused, and not yet replaced.',
    expired: 'Out of date.',
  });
}

/** Expired company documents, which block a payment. A replacement counts only once it is accepted. */
export function expiredDocuments(project: Project, context: Context): Fault[] {
  return requiredSlots(project, context, 'company').flatMap((slot) => {
    const { versions } = slotRecordOf(project.records.documents, slot);
    const reliedOn = versions.findLast(({ review }) => review?.decision === 'accepted') ?? versions[0];
    if (!reliedOn?.expiresOn || reliedOn.expiresOn >= context.today) return [];
    return [
      { field: slot, message: `${slots[slot].label}: Out of date. A compliance officer must accept a newer one.` },
    ];
  });
}
