import { applicationForm } from '#shared/application/form/application-form.ts';
import { eligibilityForm } from '#shared/application/form/eligibility-form.ts';
import { applicationFaults } from '#shared/application/form/faults.ts';
import { asks, type QuestionPage } from '#shared/application/form/sections.ts';
import { faultsOf } from '#shared/lib/forms/values.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { useProject } from '#web/project/open-project.ts';
import { type Draft, useDraft } from '#web/project/use-draft.ts';

export type DocumentGroup = 'contract' | 'company';

export const documentGroups: Record<DocumentGroup, { path: string; title: string }> = {
  contract: { path: 'order-documents', title: 'Documents for this order' },
  company: { path: 'business-documents', title: 'Documents about your business' },
};

export interface Application {
  /** The address of the task list. Every other page is below it. */
  base: string;
  back: { to: string; label: string };
  eligibility: Draft<typeof eligibilityForm.fields>;
  application: Draft<typeof applicationForm.fields>;
  /** Worked out with the same rules that the server applies. */
  faultsOn: (page: QuestionPage) => Fault[];
}

/** The open application, as it has been typed so far. */
export function useApplication(): Application {
  const { project, today } = useProject();
  const base = `${projectPath('applicant', project.id)}/task`;
  const eligibility = useDraft(eligibilityForm);
  const application = useDraft(applicationForm);
  const faults = {
    eligibility: faultsOf(eligibilityForm.fields, eligibility.values, today),
    application: applicationFaults(application.values, today),
  };
  const faultsOn = (page: QuestionPage): Fault[] => faults[page.form].filter(({ field }) => asks(page, field));
  return { base, back: { to: base, label: 'Your application' }, eligibility, application, faultsOn };
}
