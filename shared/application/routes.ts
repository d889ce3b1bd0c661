import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { date, id, optionalId, text } from '#shared/lib/api/scalars.ts';
import { inputShape, signatureText } from '#shared/lib/forms/schema.ts';
import { actingRoles, allRoles } from '#shared/lib/roles.ts';
import { ownersOf } from '#shared/project/paths.ts';
import { progressShape } from '#shared/project/schemas.ts';
import { applicationForm } from './form/application-form.ts';
import { declarationForm } from './form/declaration-form.ts';
import { eligibilityForm } from './form/eligibility-form.ts';
import { eligibilitySchema, projectSchema } from './project-schema.ts';

const eligibilityInput = inputShape(eligibilityForm.fields);
const declarationInput = { ...inputShape(declarationForm.fields), declarationSignature: signatureText.nullish() };
const flatInput = { ...inputShape(applicationForm.fields), ...eligibilityInput, ...declarationInput };

/** Loose, because a caller may send back the whole Project that they read. Fields may come flat or nested. */
const update = z.looseObject({
  ...flatInput,
  eligibilityCriteria: z.looseObject(eligibilityInput).nullish(),
  ApplicationForm: z.looseObject(flatInput).nullish(),
});

const outlookSchema = z.object({
  /** The point at which the applicant next hears from the fund. */
  milestone: z.enum(['decision', 'agreements', 'conditions', 'payment']).nullable(),
  expectedOn: date.nullable(),
  /** The day that the job starts, if nothing has been paid and `expectedOn` falls after it. */
  missesJobStart: date.nullable(),
});

export type Outlook = z.output<typeof outlookSchema>;

export const applicationRoutes = defineRoutes('projects', 'Applying', {
  'POST /users/createproject': {
    summary: "Starts an application, from the applicant's last one if they have one.",
    who: ['applicant', 'applicationOfficer'],
    status: 201,
    body: z.object({
      userId: optionalId,
      /** Without it the project is on Standard, whether or not the site offers that. */
      product: text.nullish(),
      projectName: text.default(''),
      leadName: text.default(''),
      leadDescription: text.default(''),
      eligibilityCriteria: z.object(eligibilityInput).nullish(),
    }),
    reply: projectSchema,
  },
  'POST /users/projectupdate': {
    summary: 'Saves application fields, the eligibility form and document slots.',
    who: actingRoles,
    status: 201,
    body: update.extend({ id }),
    reply: projectSchema,
  },
  'POST /projects/updateprojectrecord/{id}': {
    summary: 'The same. A fund manager assigns `projectManagerID`, which advances AWAITINGPM.',
    who: actingRoles,
    status: 201,
    body: update,
    reply: projectSchema,
  },
  'POST /projects/{id}/application/product': {
    summary: 'Puts an application that is being filled in on another product that serves it. Nothing typed is lost.',
    who: ownersOf('APPLICATION'),
    body: z.object({ product: text }),
    reply: projectSchema,
  },
  'POST /users/submiteligibility/{id}': {
    summary: 'Submits the eligibility answers.',
    who: ownersOf('ELIGIBILITY'),
    status: 201,
    body: z.object(eligibilityInput),
    reply: eligibilitySchema.extend({ id: z.int(), projectId: z.int(), ...progressShape }),
  },
  'POST /users/projectupdatedec': {
    summary: 'Submits the declaration with `declarationSignature`, passing every earlier section that is complete.',
    who: ownersOf('DECLARATION'),
    body: update.extend({ id, DeclarationForm: z.looseObject(declarationInput).nullish() }),
    reply: projectSchema.extend(progressShape),
  },
  'GET /projects/{id}/outlook': {
    summary: "What the applicant will hear next, and by when on the fund's targets. Null while it is their turn.",
    who: allRoles,
    reply: outlookSchema,
  },
  'POST /projects/delete/{id}': {
    summary: 'Removes an application that was never submitted.',
    who: ownersOf('APPLICATION'),
    reply: z.object({ id: z.int(), removed: z.literal(true) }),
  },
});
