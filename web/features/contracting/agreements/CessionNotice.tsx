import type { ReactNode } from 'react';
import type { AgreementList } from '#shared/contracting/agreements/routes.ts';
import { staticName } from '#shared/lib/files/names.ts';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { useMe } from '#web/data/me.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { ProjectPdf } from '#web/project/ProjectPdf.tsx';
import { FileLink } from '#web/ui/FileLink.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { UploadOwner } from '#web/ui/form/FileField.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Card, Muted } from '#web/ui/Layout.tsx';
import { Badge, Callout } from '#web/ui/Status.tsx';

const fields = defineFields({
  fileId: { kind: 'file', label: 'The buyer’s signed copy', required: true },
  acknowledgedOn: { kind: 'date', label: 'Date that the buyer signed', required: true },
});

function AcknowledgementForm(): ReactNode {
  const { id, userId } = useProject().project;
  const form = useForm(fields);
  const record = useProjectChange('POST /projects/{id}/cession-notice');
  const submit = (): Promise<unknown> => {
    const fileId = Number.parseInt(staticName(form.values.fileId), 10);
    return record.mutateAsync({ params: { id }, body: { ...form.values, fileId } });
  };
  return (
    <UploadOwner value={userId}>
      <SubmitForm form={form} label="Record the acknowledgement" onSubmit={submit}>
        <Controls form={form} />
      </SubmitForm>
    </UploadOwner>
  );
}

/** The notice that tells the buyer to pay the fund, and the buyer's acknowledgement of it. */
export function CessionNotice({ list }: { list: AgreementList }): ReactNode {
  const { project, side } = useProject();
  const isManager = String(useMe().id) === project.projectManagerID;
  if (!list.cessionNotice) return null;
  const { pdfKey, acknowledgement } = list.cessionNotice;
  const mayRecord = !acknowledgement && project.projectOngoing === 'Yes' && (side === 'applicant' || isManager);
  const badge = acknowledgement ? <Badge tone="good">Acknowledged</Badge> : <Badge>Not yet acknowledged</Badge>;
  return (
    <Card title="Notice to the buyer" actions={badge}>
      <Muted>
        It tells {project.projectClient} to pay the fund.{' '}
        {!acknowledgement && 'Give it to them, and ask them to sign it.'}
      </Muted>
      {list.lacksFundAccount && (
        <Callout tone="wrong">
          The notice cannot be prepared until an administrator adds the fund’s bank account to the settings.
        </Callout>
      )}
      <ProjectPdf pdfKey={pdfKey} />
      {acknowledgement && (
        <div>
          <FileLink path={acknowledgement.file.path}>
            {`The buyer’s copy, signed on ${formatDate(acknowledgement.acknowledgedOn)}`}
          </FileLink>
        </div>
      )}
      {mayRecord && <AcknowledgementForm />}
    </Card>
  );
}
