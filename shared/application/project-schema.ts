import * as z from 'zod';
import { aliasesOf } from '#shared/lib/forms/edit.ts';
import { replyShape } from '#shared/lib/forms/schema.ts';
import { recordOf } from '#shared/lib/objects.ts';
import { projectListingSchema } from '#shared/project/schemas.ts';
import { preApplicationSlotNames, slotNames } from './documents/slots.ts';
import { applicationForm } from './form/application-form.ts';
import { declarationForm } from './form/declaration-form.ts';
import { eligibilityForm } from './form/eligibility-form.ts';

function texts<Name extends string>(names: readonly Name[]): Record<Name, z.ZodString> {
  return recordOf(names, () => z.string());
}

/** Staff's internal comments. They are sent to an applicant as empty text. */
export const internalFields = [
  'InitialQualitativeComment',
  'FinalQualitativeComment',
  'fundManagerRecommendation',
  'cicComment',
  'financialAnalysis',
  'approvedAmount',
  'applicationOfficerExceptionComment',
  'complianceOfficerExceptionComment',
  'riskOfficerExceptionComment',
  'technicalOfficerExceptionComment',
  'screeningOfficerExceptionComment',
] as const;

const eligibilityShape = replyShape(eligibilityForm.fields);
const applicationShape = {
  ...replyShape(applicationForm.fields),
  ...eligibilityShape,
  ...replyShape(declarationForm.fields),
  ...texts(slotNames),
  ...texts(internalFields),
  ...projectListingSchema.shape,
  declarationSignature: z.string(),
  reasonForDecline: z.string(),
};

export const eligibilitySchema = z.object({ ...texts(aliasesOf(eligibilityForm.fields)), ...eligibilityShape });

/** The specification's Project. It holds the application's fields twice: flat, and nested under ApplicationForm. */
export const projectSchema = z
  .object({
    ...applicationShape,
    signatureDisbursementPM: z.string(),
    signatureDisbursementApplicant: z.string(),
    eligibilityCriteria: eligibilitySchema,
    ApplicationForm: z.object(applicationShape),
    PreApplication: z.object({ id: z.int(), userId: z.int(), ...texts(preApplicationSlotNames) }),
  })
  .meta({ id: 'Project' });

export type ProjectView = z.output<typeof projectSchema>;
