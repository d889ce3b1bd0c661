import { useMutation } from '@tanstack/react-query';
import { Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { agreementKinds } from '#shared/contracting/agreements/kinds.ts';
import type { AgreementView } from '#shared/contracting/agreements/routes.ts';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { type UploadedFile, uploadFile } from '#web/data/uploads.ts';
import styles from '#web/features/contracting/contracting.module.css';
import { Button } from '#web/ui/Button.tsx';
import { FileLink } from '#web/ui/FileLink.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { FieldGroup } from '#web/ui/form/Field.tsx';
import { FilePicker } from '#web/ui/form/FileField.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Row } from '#web/ui/Layout.tsx';
import { Loading } from '#web/ui/Status.tsx';

const fields = defineFields({
  fileId: { kind: 'file', label: 'The signed pages', required: 'Add a scan or photos of the signed pages.' },
  place: { kind: 'text', label: 'Town or city where it was signed', required: true },
  originalLocation: {
    kind: 'text',
    label: 'Where is the signed original?',
    hint: 'Like “at our office” or “given to the project manager”. Keep it safe: we will need it.',
    required: true,
  },
});

interface Props {
  agreement: AgreementView;
  onSign: (answers: object) => Promise<unknown>;
}

/** Signing on paper: print, sign, and upload a scan or a photo of each page. */
export function InkForm({ agreement, onSign }: Props): ReactNode {
  const form = useForm(fields);
  const [pages, setPages] = useState<UploadedFile[]>([]);
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      for (const file of files) {
        const page = await uploadFile(file);
        setPages((held) => [...held, page]);
        form.set('fileId', (first) => first || String(page.id));
      }
    },
  });
  const remove = (page: UploadedFile): void => {
    const left = pages.filter((each) => each !== page);
    setPages(left);
    form.set('fileId', String(left[0]?.id ?? ''));
  };
  const send = (): Promise<unknown> =>
    upload.isPending
      ? Promise.reject(new Error('Wait until every page has been sent.'))
      : onSign({ ...form.values, moreFileIds: pages.slice(1).map(({ id }) => id) });
  const missingPages = pages.length === 0 ? form.faults.find(({ field }) => field === 'fileId')?.message : undefined;
  return (
    <SubmitForm form={form} label="Send the signed copy" onSubmit={send}>
      <ol className={styles.steps}>
        <li>Download the PDF above, and print it.</li>
        <li>
          Sign it in ink{agreementKinds[agreement.name].hasWitnesses && ', in front of witnesses who sign it too'}.
        </li>
        {agreement.details.needsSpouseConsent === 'Yes' && (
          <li>The surety is married in community of property, so their spouse should sign on the line for consent.</li>
        )}
        <li>Scan or photograph every page, and add them here.</li>
      </ol>
      <FieldGroup label={fields.fileId.label} name="fileId" error={upload.error?.message ?? missingPages}>
        {pages.map((page) => (
          <Row key={page.id} isSpread>
            <FileLink path={page.path}>{page.name}</FileLink>
            <Button look="quiet" aria-label={`Remove ${page.name}`} onClick={() => remove(page)}>
              Remove
            </Button>
          </Row>
        ))}
        {upload.isPending && <Loading>Sending…</Loading>}
        <Row>
          <FilePicker input={{ multiple: true }} onPick={upload.mutate}>
            <Paperclip /> {pages.length > 0 ? 'Add more pages' : 'Add a scan or photos'}
          </FilePicker>
        </Row>
      </FieldGroup>
      <Controls form={form} only={['place', 'originalLocation']} />
    </SubmitForm>
  );
}
