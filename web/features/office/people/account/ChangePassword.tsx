import { type ReactNode, useState } from 'react';
import { api } from '#web/data/api.ts';
import { useMe } from '#web/data/me.ts';
import { refreshAll } from '#web/data/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { controlProps, useForm } from '#web/ui/form/use-form.ts';
import { Card, Row } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { newPasswordField, ruledField } from './fields.ts';
import { NewPasswordField } from './NewPasswordField.tsx';
import { givePassword } from './sign-in.ts';

function PasswordDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }): ReactNode {
  const form = useForm({
    password: ruledField('Present password', (typed) => (typed ? undefined : 'Enter your present password.')),
    newPassword: newPasswordField,
  });
  const { email } = useMe();
  const change = async (): Promise<void> => {
    await api('POST /users/changepassword', { body: form.values });
    // This sign-in has ended with the others. If a new one needs a code, the next request asks for it.
    await givePassword(email, form.values.newPassword).catch(() => undefined);
    onDone();
    refreshAll();
  };
  return (
    <Dialog title="Change your password" onClose={onClose}>
      <SubmitForm form={form} label="Change it" onSubmit={change} onCancel={onClose}>
        <TextField {...controlProps(form, 'password')} input={{ type: 'password', autoComplete: 'current-password' }} />
        <NewPasswordField {...controlProps(form, 'newPassword')} />
      </SubmitForm>
    </Dialog>
  );
}

export function ChangePassword(): ReactNode {
  const [state, setState] = useState<'closed' | 'open' | 'done'>('closed');
  return (
    <Card title="Signing in">
      <p>{`You sign in as ${useMe().email}.`}</p>
      {state === 'done' && (
        <Callout tone="good">Your password is changed, and your other devices are signed out.</Callout>
      )}
      <Row>
        <Button onClick={() => setState('open')}>Change my password</Button>
      </Row>
      {state === 'open' && <PasswordDialog onDone={() => setState('done')} onClose={() => setState('closed')} />}
    </Card>
  );
}
