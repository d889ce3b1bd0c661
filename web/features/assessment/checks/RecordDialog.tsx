import type { ReactNode } from 'react';
import { type CheckName, checkDefinitions } from '#shared/assessment/checks/names.ts';
import type { Fields } from '#shared/lib/forms/definition.ts';
import { textIn } from '#shared/lib/forms/values.ts';
import { recordOf } from '#shared/lib/objects.ts';
import { invalid } from '#shared/lib/refusal.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { outcomeFields, resultIn } from '#web/project/staff/CheckResult.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { UploadOwner } from '#web/ui/form/FileField.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Row } from '#web/ui/Layout.tsx';

interface Props {
  checks: readonly CheckName[];
  onClose: () => void;
}

/** One bureau report often answers several checks. Those left blank stay as they are. */
export function RecordDialog({ checks, onClose }: Props): ReactNode {
  const { project } = useProject();
  const { result, ...shared } = outcomeFields;
  const results = recordOf(checks, (name) => ({
    ...result,
    label: checkDefinitions[name].label,
    required: checks.length === 1,
  }));
  const form = useForm<Fields>({ ...results, ...shared });
  const verify = useProjectChange('POST /verifyuser/{id}');

  const markAllClear = (): void => {
    for (const name of checks) form.set(name, 'Clear');
  };
  const submit = async (): Promise<void> => {
    const typed = (name: string): string => textIn(form.values[name]);
    const answered = checks.filter(typed);
    if (answered.length === 0) throw invalid('result', 'Choose a result for at least one check.');
    const outcomes = recordOf(answered, (name) => ({
      result: resultIn({ result: typed(name) }),
      evidence: typed('evidence'),
      detail: typed('detail'),
    }));
    await verify.mutateAsync({ params: { id: project.userId }, body: { projectId: project.id, ...outcomes } });
    onClose();
  };
  return (
    <Dialog title={checks.length === 1 ? 'Record a result' : 'Record what one report shows'} onClose={onClose}>
      <SubmitForm form={form} label="Record" onSubmit={submit} onCancel={onClose}>
        {checks.length > 1 && (
          <Row>
            <Button onClick={markAllClear}>Mark them all clear</Button>
          </Row>
        )}
        <UploadOwner value={undefined}>
          <Controls form={form} isDense={checks.length > 1} />
        </UploadOwner>
      </SubmitForm>
    </Dialog>
  );
}
