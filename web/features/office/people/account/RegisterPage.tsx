import type { ReactNode } from 'react';
import { Link, Navigate, useNavigate } from 'react-router';
import { readCellNumber } from '#shared/lib/values/identifiers.ts';
import { passwordFault } from '#shared/lib/values/password.ts';
import { api } from '#web/data/api.ts';
import { useRootStore } from '#web/data/store.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { controlProps, useForm } from '#web/ui/form/use-form.ts';
import { Card } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { emailField, emailInput, ruledField } from './fields.ts';
import { NewPasswordField } from './NewPasswordField.tsx';
import { pending } from './pending.ts';

const fields = {
  fullName: ruledField('Full name', (typed) => (typed.trim() ? undefined : 'Enter your full name.')),
  email: emailField,
  cellphone: ruledField('Cell number', (typed) => {
    const reading = readCellNumber(typed);
    return reading.ok || !typed.trim() ? undefined : reading.message;
  }),
  password: ruledField('Password', passwordFault),
};

export default function RegisterPage(): ReactNode {
  const form = useForm(fields);
  const navigate = useNavigate();
  if (useRootStore().user) return <Navigate to="/applications" replace />;
  const register = async (): Promise<void> => {
    const { email } = await api('POST /users/registeruser', { body: form.values });
    pending.password = form.values.password;
    navigate('/confirm', { state: { email } });
  };
  return (
    <Page title="Create your account" lead="It keeps your application safe, so that you can stop and come back.">
      <Card>
        <SubmitForm form={form} label="Create my account" onSubmit={register}>
          <TextField {...controlProps(form, 'fullName')} input={{ autoComplete: 'name' }} />
          <TextField hint="We will send a code to it." {...controlProps(form, 'email')} input={emailInput} />
          <TextField
            isOptional
            isShort
            {...controlProps(form, 'cellphone')}
            input={{ type: 'tel', autoComplete: 'tel' }}
          />
          <NewPasswordField {...controlProps(form, 'password')} />
        </SubmitForm>
      </Card>
      <p>
        Registered before? <Link to="/sign-in">Sign in to your account</Link>
      </p>
    </Page>
  );
}
