import type { Records } from '#shared/engine/records.ts';
import { daysBetween, readDate } from '#shared/lib/values/dates.ts';
import type { Context, Project } from '#shared/project/model.ts';

/** The number of days from `first` to `last`, counting both. Empty unless both are dates, in order. */
function spanOf(first: string, last: string): string {
  if (!readDate(first).ok || !readDate(last).ok || last < first) return '';
  const days = daysBetween(first, last) + 1;
  return days === 1 ? '1 day' : `${days} days`;
}

function joined(parts: readonly string[], separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

/** Prefills the brief from the application and the visits. */
export function startOfBrief({ records }: Project, { today }: Context): Partial<Records['brief']> {
  const { application, assignment, vetting } = records;
  const { projectStart, projectEnd, projectClient, jobsCreated } = application;
  const suppliers = application.suppliers.map(({ supplierName }) => supplierName);
  const duration = application.projectDuration || spanOf(projectStart, projectEnd);
  return {
    entity: application.businessName,
    responsiblePM: assignment.manager?.name ?? '',
    date: today,
    projectDesc: application.projectDescription,
    stakeholdersNorg: joined(
      [
        `Buyer: ${projectClient}`,
        application.jointVenture === 'Yes' ? `Joint venture partner: ${application.jvPartnerName}` : '',
        ...suppliers.map((name) => `Supplier: ${name}`),
      ],
      '\n',
    ),
    status: vetting.siteWIP || (projectStart > today ? 'Not started' : ''),
    startDate: projectStart,
    estCompDate: projectEnd,
    estProjectDuration: duration,
    reminderProjectDuration: spanOf(projectStart > today ? projectStart : today, projectEnd),
    valueAppointmentLetter: application.projectValue,
    fundReq: application.fundingAmount,
    fundReq2: application.leadDescription,
    clientSuppName: joined([projectClient, ...suppliers]),
    contactDetails: joined([application.leadName, application.contactCellphone, application.contactEmail]),
    ...(Number(jobsCreated) > 0 && {
      shortNumOfJobs: jobsCreated,
      shortJobDuration: duration,
      shortJobCommencementDate: projectStart,
    }),
  };
}
