import type { ReactNode } from 'react';
import { choiceLabels } from '#shared/assessment/approval/tally.ts';
import { answered, defineFields } from '#shared/lib/forms/definition.ts';
import { useMove } from '#web/project/open-project.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';

const ballotFields = defineFields({
  vote: {
    kind: 'choice',
    label: 'Your vote',
    required: true,
    options: { ...choiceLabels, recused: 'I have a conflict of interest' },
  },
  remarks: { kind: 'longText', label: 'Your reasons', when: answered('vote', 'for', 'against') },
  interest: {
    kind: 'longText',
    label: 'What is your interest?',
    hint: 'Once you declare it, you can do nothing more on this project, in any role.',
    required: true,
    when: answered('vote', 'recused'),
  },
});

interface Props {
  /** What a vote leads to. */
  hint?: string;
  onDone?: () => void;
  onCancel?: () => void;
}

export function BallotForm({ hint, onDone, onCancel }: Props): ReactNode {
  const form = useForm({ ...ballotFields, vote: { ...ballotFields.vote, hint } });
  const move = useMove();
  const { vote, remarks, interest } = form.values;
  const isRecusal = vote === 'recused';
  const submit = (): Promise<void> =>
    move.mutateAsync({ action: 'vote', vote, reason: isRecusal ? interest : remarks }).then(() => onDone?.());
  return (
    <SubmitForm form={form} label={isRecusal ? 'Recuse myself' : 'Cast my vote'} onSubmit={submit} onCancel={onCancel}>
      <Controls form={form} />
    </SubmitForm>
  );
}
