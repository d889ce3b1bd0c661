import { useMutation } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SlotView } from '#shared/application/documents/routes.ts';
import type { SlotName } from '#shared/application/documents/slots.ts';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import { uploadFile } from '#web/data/uploads.ts';
import { changeProject, useProject, useSavedForm } from '#web/project/open-project.ts';
import { type ApplicationField, staffApplicationFields } from '#web/project/staff/application-labels.ts';
import { describeFinding } from '#web/project/staff/DocumentParts.tsx';
import { FileLink } from '#web/ui/FileLink.tsx';
import { Answers } from '#web/ui/form/Answers.tsx';
import { FilePicker } from '#web/ui/form/FileField.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { ErrorMessage } from '#web/ui/Status.tsx';

const order: ApplicationField[] = ['businessName', 'projectClient', 'orderNumber', 'projectValue'];

/** The answers that each document should confirm. */
const comparedWith: Partial<Record<SlotName, ApplicationField[]>> = {
  ...{ cpo: order, cLetterOfAppointment: order, sla: order, cInvoice: order, paymentCert: order, poCl: order },
  billOfQuanties: ['projectValue', 'projectCosts'],
  projectImplementationPlan: ['projectStart', 'projectEnd'],
  suppliersQ: ['fundingAmount', 'suppliers'],
  monthBankState: ['accountHolder', 'accountNumber', 'annualTurnover'],
  jvForm: ['jvPartnerName', 'jvSharePercent'],
  companyregdocuments: ['businessName', 'registrationNumber', 'directorName'],
  allDirectors: ['directorName', 'directorIdNumber', 'directorPassportNumber', 'owners', 'otherDirectors'],
  proofAddress: ['businessName', 'physicalAddress', 'city'],
  bankConfirmation: ['accountHolder', 'bankName', 'branchCode', 'accountNumber'],
  taxClearanceDoc: ['businessName', 'incomeTaxNumber'],
  bbeeCert: ['bbbeeRating', 'businessSize', 'blackOwnership'],
  csd: ['csdNumber'],
  cidbDoc: ['cidbGrading'],
  nhbrc: ['nhbrcNumber'],
  vat: ['vatNumber'],
};

/** What the application says, what was found, and the earlier versions. */
export function DocumentDetails({ document }: { document: SlotView }): ReactNode {
  const application = useSavedForm('application');
  const only = comparedWith[document.slot];
  const { review, request, earlierVersions } = document;
  return (
    <>
      {application && only && <Answers fields={staffApplicationFields} values={application} only={only} />}
      {(review || !document.mayReview) && <Muted>{describeFinding(document)}</Muted>}
      {request && <Muted>{`Asked for on ${formatDate(dateAt(request.at))}: ${request.reason}`}</Muted>}
      {earlierVersions.map((version, index) => (
        <div key={version.addedAt}>
          {version.files.map(({ path, name }) => (
            <FileLink key={path} path={path}>{`Version ${earlierVersions.length - index}: ${name}`}</FileLink>
          ))}{' '}
          <Muted>{describeFinding(version)}</Muted>
        </div>
      ))}
    </>
  );
}

/** For a staff document, or one that an applicant brings to the office. */
export function UploadVersion({ document: { slot, group, file } }: { document: SlotView }): ReactNode {
  const { id, userId } = useProject().project;
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      const ownerId = group === 'staffForm' ? undefined : userId;
      const uploaded = await Promise.all(files.map((each) => uploadFile(each, { ownerId })));
      const [fileId = 0, ...moreFileIds] = uploaded.map((each) => each.id);
      await changeProject(id, 'POST /uploaddocumentdata', { body: { projectId: id, slot, fileId, moreFileIds } });
    },
  });
  return (
    <>
      <FilePicker input={{ multiple: true, disabled: upload.isPending }} onPick={upload.mutate}>
        <Paperclip /> {upload.isPending ? 'Sending…' : file ? 'Upload a new version' : 'Upload'}
      </FilePicker>
      <ErrorMessage error={upload.error} />
    </>
  );
}
