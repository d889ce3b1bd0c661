import { applyEdit } from '#shared/lib/forms/edit.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import type { Profile } from '#shared/office/people/user.ts';
import { offeredProduct } from '#shared/products/offered.ts';
import type { Change, Context, Project } from '#shared/project/model.ts';
import type { Documents } from './documents/records.ts';
import { slotNames, slots } from './documents/slots.ts';
import { currentVersion, stateOf } from './documents/state.ts';
import {
  applicationForm,
  bankFields,
  businessFields,
  contactFields,
  directorFields,
  ownershipFields,
} from './form/application-form.ts';
import { eligibilityForm } from './form/eligibility-form.ts';

export interface Lead {
  product?: string | null;
  projectName: string;
  leadName: string;
  leadDescription: string;
  eligibilityCriteria?: Readonly<Record<string, unknown>> | null;
}

/** The answers that are copied from an applicant's previous application. */
const lastingFields = { ...businessFields, ...contactFields, ...bankFields, ...ownershipFields, ...directorFields };

/** The company's documents that are still in date. They are checked afresh for the new project. */
function reusableDocuments({ documents }: Project['records'], today: string): Documents {
  const reusable = slotNames.flatMap((slot) => {
    const version = currentVersion(documents, slot);
    const isInDate = ['uploaded', 'accepted'].includes(stateOf(documents, slot, today));
    if (!version || !isInDate || slots[slot].group !== 'company') return [];
    return [[slot, { versions: [{ ...version, review: null }], request: null }] as const];
  });
  return { slots: Object.fromEntries(reusable) };
}

export function startApplication(
  lead: Lead,
  applicant: Profile & { email: string },
  previous: Project | undefined,
  { today, settings }: Pick<Context, 'today' | 'settings'>,
): Change {
  const known = previous
    ? withDefaults(lastingFields, previous.records.application)
    : { businessName: applicant.companyName, contactCellphone: applicant.cellphone, contactEmail: applicant.email };
  const application = withDefaults(applicationForm.fields, {
    ...known,
    projectName: lead.projectName,
    leadName: lead.leadName || applicant.fullName,
    leadDescription: lead.leadDescription,
  });
  return {
    action: 'create',
    writes: {
      product: lead.product ? { pinned: offeredProduct(settings, lead.product) } : undefined,
      application,
      eligibility: lead.eligibilityCriteria
        ? applyEdit(eligibilityForm.fields, {}, lead.eligibilityCriteria)
        : undefined,
      documents: previous && reusableDocuments(previous.records, today),
    },
  };
}
