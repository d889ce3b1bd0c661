import { applicationForm } from '#shared/application/form/application-form.ts';
import type { Field } from '#shared/lib/forms/definition.ts';
import { mapValues } from '#shared/lib/objects.ts';

export type ApplicationField = keyof typeof applicationForm.fields;

const labels: Partial<Record<ApplicationField, string>> = {
  projectDescription: 'The work',
  leadDescription: 'The money buys',
  projectClient: 'Buyer',
  applicationType: 'Awarded by',
  orderNumber: 'Order number',
  projectLocation: 'Place',
  projectCosts: 'Cost of the job',
  fundingAmount: 'Asks for',
  annualTurnover: 'Turnover',
  jvPartnerName: 'Partner',
  jvSharePercent: 'Share of the joint venture',
};

/** The application's fields, with a short label where the form's own is a question to the applicant. */
export const staffApplicationFields = mapValues<ApplicationField, Field, Field>(
  applicationForm.fields,
  (field, name) => ({
    ...field,
    label: labels[name] ?? field.label,
  }),
);
