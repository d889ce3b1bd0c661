import type { ReactNode } from 'react';
import type { AnyValues, Fields, ValuesOf } from '#shared/lib/forms/definition.ts';
import { useLocalForm } from '#web/data/forms.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';

interface Props<F extends Fields> {
  /** Also the words on the button. */
  title: string;
  fields: F;
  initial?: AnyValues;
  onSubmit: (values: ValuesOf<F>) => Promise<unknown>;
  onClose: () => void;
  /** What will happen, above the questions. */
  children?: ReactNode;
  below?: ReactNode;
}

export function FormDialog<F extends Fields>({
  title,
  fields,
  initial,
  onSubmit,
  onClose,
  children,
  below,
}: Props<F>): ReactNode {
  const form = useLocalForm(fields, initial);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <SubmitForm form={form} label={title} onSubmit={() => onSubmit(form.values).then(onClose)} onCancel={onClose}>
        <Controls form={form} />
        {below}
      </SubmitForm>
    </Dialog>
  );
}
