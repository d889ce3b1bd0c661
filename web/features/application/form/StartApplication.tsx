import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import type { ProjectListing } from '#shared/project/schemas.ts';
import { forgetEnquiry, readEnquiry } from '#web/data/enquiry.ts';
import { withSameKey } from '#web/data/offline/attempts.ts';
import { sendOnce } from '#web/data/queries.ts';
import { draftOf } from '#web/data/unsent/drafts.ts';
import { ensureWorkspace } from '#web/data/workspace.ts';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Card, Muted } from '#web/ui/Layout.tsx';

const fields = defineFields({
  projectName: {
    kind: 'text',
    label: 'What do you call this project?',
    hint: 'A short name, like Clinic roof.',
    required: 'Give the project a name.',
  },
});

interface Props {
  hasApplied: boolean;
  onStarted: (project: ProjectListing) => Promise<void>;
}

/** It starts from what the visitor told the eligibility check and the calculator. */
export function StartApplication({ hasApplied, onStarted }: Props): ReactNode {
  const form = useForm(fields);
  const navigate = useNavigate();
  const start = async (): Promise<void> => {
    const { eligibility, application = {} } = await readEnquiry();
    const body = { projectName: form.values.projectName.trim(), eligibilityCriteria: eligibility };
    // The signal may also go between these two calls, so the key is held until both are answered.
    const { project } = await withSameKey('start', { body }, async (idempotencyKey) =>
      ensureWorkspace((await sendOnce('POST /users/createproject', { body, idempotencyKey })).id),
    );
    const { id } = project;
    await onStarted(project);
    for (const [name, value] of Object.entries(application)) if (value) draftOf(id, 'application').set(name, value);
    await forgetEnquiry();
    navigate(projectPath('applicant', id));
  };
  return (
    <Card title="Start an application">
      <Muted>
        {hasApplied
          ? 'We will fill in your business details, and reuse your documents that are still in date.'
          : 'It saves as you type, even with no signal, so you can stop and come back.'}
      </Muted>
      <SubmitForm form={form} label="Start" onSubmit={start}>
        <Controls form={form} />
      </SubmitForm>
    </Card>
  );
}
