import { jointVentureFields, projectFields } from '#shared/application/form/application-form.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import { assertActsAs, assertStage } from '#shared/project/access.ts';
import type { Change, Context, Head, Project } from '#shared/project/model.ts';
import { isLoan } from '#shared/project/progress.ts';

function linkTo({ id, projectNumber }: Head): Pick<Head, 'id' | 'projectNumber'> {
  return { id, projectNumber };
}

export function assertMayAskForMore({ head }: Project, { actor }: Context): void {
  assertStage(head, isLoan(head) || head.stage === 'SETTLED');
  assertActsAs(head, actor, 'applicant');
}

/** Copies the earlier application's order into a new application. The applicant still has to enter the amount. */
export function linkToEarlier({ records }: Project, earlier: Project): Change {
  const { application, eligibility } = earlier.records;
  const { projectValue, projectCosts, suppliers } = application;
  const projectName = `${application.projectName} (more for ${earlier.head.projectNumber})`;
  const order = withDefaults({ ...projectFields, ...jointVentureFields }, application);
  return {
    action: 'linkToEarlier',
    subject: earlier.head.projectNumber,
    writes: {
      application: { ...records.application, ...order, projectName, projectValue, projectCosts, suppliers },
      eligibility,
      linkedApplications: { ...records.linkedApplications, earlier: linkTo(earlier.head) },
    },
  };
}

export function linkToLater({ records }: Project, later: Head): Change {
  const links = records.linkedApplications;
  return {
    action: 'linkToLater',
    subject: later.projectNumber,
    writes: { linkedApplications: { ...links, later: [...links.later, linkTo(later)] } },
  };
}
