import type { ReactNode } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Row, Stack } from '#web/ui/Layout.tsx';

const fields = defineFields({
  reason: { kind: 'text', label: 'The reason, which the applicant will read', required: true },
});

const commonReasons = {
  Unreadable: 'We cannot read it. Please send a clearer copy.',
  'Out of date': 'It is out of date. Please send a newer one.',
  'Pages missing': 'Some pages are missing. Please send all of it.',
  'Wrong document': 'This is not the document that we need.',
};

interface Props {
  title: string;
  /** The words on the button. */
  label: string;
  /** Offers the usual reasons for refusing. */
  suggests?: boolean;
  onSend: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

export function TellApplicant({ title, label, suggests, onSend, onClose }: Props): ReactNode {
  const form = useForm(fields);
  return (
    <Dialog title={title} onClose={onClose}>
      <SubmitForm
        form={form}
        label={label}
        onSubmit={() => onSend(form.values.reason).then(onClose)}
        onCancel={onClose}
      >
        <Stack gap="tight">
          <Controls form={form} />
          {suggests && (
            <Row>
              {Object.entries(commonReasons).map(([name, reason]) => (
                <Button key={name} look="quiet" onClick={() => form.set('reason', reason)}>
                  {name}
                </Button>
              ))}
            </Row>
          )}
        </Stack>
      </SubmitForm>
    </Dialog>
  );
}
