import { updatePassword } from 'aws-amplify/auth';
import { type ReactNode, useState } from 'react';
import { useMe } from '#web/data/me.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { controlProps, useForm } from '#web/ui/form/use-form.ts';
import { Card, Row } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { newPasswordField, ruledField } from './fields.ts';
import { NewPasswordField } from './NewPasswordField.tsx';
import { askCognito } from './sign-in.ts';

const WRONG = 'Your present password is wrong.';

function PasswordDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }): ReactNode {
  const form = useForm({
    oldPassword: ruledField('Present password', (typed) => (typed ? undefined : 'Enter your present password.')),
    newPassword: newPasswordField,
  });
  const change = (): Promise<void> =>
    askCognito(() => updatePassword(form.values), {
      NotAuthorizedException: WRONG,
      InvalidPasswordException: WRONG,
    }).then(onDone);
  return (
    <Dialog title="Change your password" onClose={onClose}>
      <SubmitForm form={form} label="Change it" onSubmit={change} onCancel={onClose}>
        <TextField
          {...controlProps(form, 'oldPassword')}
          input={{ type: 'password', autoComplete: 'current-password' }}
        />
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
      {state === 'done' && <Callout tone="good">Your password is changed.</Callout>}
      <Row>
        <Button onClick={() => setState('open')}>Change my password</Button>
      </Row>
      {state === 'open' && <PasswordDialog onDone={() => setState('done')} onClose={() => setState('closed')} />}
    </Card>
  );
}
