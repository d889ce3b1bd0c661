import { type ReactNode, useState } from 'react';
import { type Account, accountKey } from '#shared/assessment/checks/names.ts';
import type { CheckView } from '#shared/assessment/checks/routes.ts';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { branchCodeWarning } from '#shared/lib/values/banks.ts';
import { useApi } from '#web/data/queries.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { DoubtNote } from '#web/ui/form/Field.tsx';
import { UploadOwner } from '#web/ui/form/FileField.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Row, Stack } from '#web/ui/Layout.tsx';
import { Badge, Loaded } from '#web/ui/Status.tsx';
import { Findings, outcomeFields, ResultBadge, resultIn, useProviderAnswers } from './CheckResult.tsx';

const unchecked: CheckView = { result: 'Unverified', findings: [], run: 'none' };

const documentTypes = {
  businessRegistrationNumber: 'CIPC number',
  identityNumber: 'ID number',
  passportNumber: 'Passport number',
};

const holderFields = defineFields({
  documentType: { kind: 'choice', label: 'The bank knows the holder by', required: true, options: documentTypes },
  documentNumber: { kind: 'text', label: 'That number', hint: "Leave this empty for the applicant's own account." },
});

interface FormProps {
  account: Account;
  onDone: () => void;
}

function RecordForm({ account, onDone }: FormProps): ReactNode {
  const { id } = useProject().project;
  const form = useForm(outcomeFields, {}, { about: accountKey(account) });
  const verify = useProjectChange('POST /verifybankaccount/{id}');
  const body = { ...account, ...form.values, result: resultIn(form.values) };
  const submit = (): Promise<void> => verify.mutateAsync({ params: { id }, body }).then(onDone);
  return (
    <SubmitForm form={form} label="Record the result" onSubmit={submit} onCancel={onDone}>
      <UploadOwner value={undefined}>
        <Controls form={form} />
      </UploadOwner>
    </SubmitForm>
  );
}

function RunForm({ account, onDone }: FormProps): ReactNode {
  const { id } = useProject().project;
  const form = useForm(holderFields, { documentType: 'businessRegistrationNumber' }, { about: accountKey(account) });
  const verify = useProjectChange('POST /verifybankaccount/{id}');
  const body = { ...account, ...form.values, documentType: form.values.documentType as keyof typeof documentTypes };
  const submit = (): Promise<void> => verify.mutateAsync({ params: { id }, body }).then(onDone);
  return (
    <SubmitForm form={form} label="Ask the bank" onSubmit={submit} onCancel={onDone}>
      <Controls form={form} />
    </SubmitForm>
  );
}

function Actions({ account }: { account: Account }): ReactNode {
  const [doing, setDoing] = useState<'record' | 'run'>();
  const Form = doing === 'run' ? RunForm : RecordForm;
  const close = (): void => setDoing(undefined);
  return (
    <>
      <Button onClick={() => setDoing('record')}>Record a check</Button>
      <Button look="quiet" onClick={() => setDoing('run')}>
        Check with the bank
      </Button>
      {doing && (
        <Dialog title={`Check the account of ${account.accountHolder}`} onClose={close}>
          <p>{`${account.bankName}, branch ${account.branchCode}, account ${account.accountNumber}`}</p>
          <DoubtNote doubt={branchCodeWarning(account)} />
          <Form account={account} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

/** An account's check in the open project. A finance or compliance officer can run it or record it here. */
export default function AccountCheck({ account: given }: { account: Account }): ReactNode {
  const { bankName, branchCode, accountNumber, accountHolder } = given;
  const account = { bankName, branchCode, accountNumber, accountHolder };
  const checks = useApi('GET /projects/{id}/accountchecks', { params: { id: useProject().project.id } });
  const found = checks.data?.accounts.find((each) => accountKey(each) === accountKey(account));
  const check = found ? found.check : unchecked;
  const isWaiting = check?.run === 'waiting';
  useProviderAnswers([check]);

  return (
    <Loaded query={checks}>
      {({ mayRecord }) => (
        <Stack gap="tight">
          <Row>
            {found?.isVerified && !isWaiting ? (
              <Badge tone="good">Account verified</Badge>
            ) : (
              <ResultBadge check={check ?? unchecked} />
            )}
            {mayRecord && <Actions account={account} />}
          </Row>
          {check && <Findings check={check} />}
        </Stack>
      )}
    </Loaded>
  );
}
