import { requiredSlots } from '#shared/application/documents/checklist.ts';
import type { SlotName } from '#shared/application/documents/slots.ts';
import { currentVersion, stateOf } from '#shared/application/documents/state.ts';
import { currentSignOffs } from '#shared/assessment/sign-offs/records.ts';
import type { Records } from '#shared/engine/records.ts';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import type { Context, Project } from '#shared/project/model.ts';
import {
  checklist,
  type Finding,
  type Findings,
  fieldsOf,
  findingOn,
  type ItemName,
  itemNames,
  NOT_NEEDED,
} from './checklist.ts';

function asFields(findingFor: (item: ItemName) => Finding): Partial<Findings> {
  return Object.fromEntries(
    itemNames.flatMap((item) => {
      const [names, finding] = [fieldsOf(item), findingFor(item)];
      return [
        [names.exists, finding.exists],
        [names.verified, finding.verified],
        [names.comment, finding.comment],
      ];
    }),
  );
}

function reviewOf({ records: { documents } }: Project, slot: SlotName, today: string): Finding {
  const { review, expiresOn } = currentVersion(documents, slot) ?? {};
  if (expiresOn && stateOf(documents, slot, today) === 'expired') {
    return { exists: 'Yes', verified: 'No', comment: `Expired on ${formatDate(expiresOn)}.` };
  }
  if (!review) return { exists: 'Yes', verified: '', comment: '' };
  if (review.decision === 'refused') return { exists: 'Yes', verified: 'No', comment: review.reason };
  return {
    exists: 'Yes',
    verified: 'Yes',
    comment: `Accepted by ${review.by.name}.`,
  };
}

/** What the document reviews have already found. A document that nobody has reviewed is left for the assessor. */
function findingsFromDocuments(project: Project, context: Context): (item: ItemName) => Finding {
  const required = [...requiredSlots(project, context, 'contract'), ...requiredSlots(project, context, 'company')];
  return (item) => {
    const { slots } = checklist[item];
    const held = slots.find((slot) => currentVersion(project.records.documents, slot));
    if (held) return reviewOf(project, held, context.today);
    return { exists: slots.some((slot) => required.includes(slot)) ? 'No' : NOT_NEEDED, verified: '', comment: '' };
  };
}

export function startOfInitial(project: Project, context: Context): Partial<Records['initialRisk']> {
  return asFields(findingsFromDocuments(project, context));
}

/**
 * Copies the initial assessment, and refreshes the items whose documents have since been added, reviewed or have
 * expired.
 */
export function startOfFinal(project: Project, context: Context): Partial<Records['finalRisk']> {
  if (!project.head.pointers.initialRisk) return startOfInitial(project, context);
  const { initialRisk, signOffs, documents } = project.records;
  const assessedAt = currentSignOffs(signOffs).find(({ stage }) => stage === 'INITIALRISK')?.at ?? '';
  const hasChanged = (slot: SlotName): boolean => {
    const version = currentVersion(documents, slot);
    if (!version) return false;
    const hasLapsed =
      stateOf(documents, slot, context.today) !== stateOf(documents, slot, assessedAt && dateAt(assessedAt));
    return hasLapsed || (version.review?.at ?? version.addedAt) > assessedAt;
  };
  const fromDocuments = findingsFromDocuments(project, context);
  return {
    ...initialRisk,
    ...asFields((item) =>
      checklist[item].slots.some(hasChanged) ? fromDocuments(item) : findingOn(initialRisk, item),
    ),
  };
}
