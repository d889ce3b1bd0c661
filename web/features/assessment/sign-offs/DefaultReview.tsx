import type { ReactNode } from 'react';
import { formOf } from '#shared/engine/definitions.ts';
import { formsAt } from '#shared/engine/open-forms.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import type { Stage } from '#shared/project/stages.ts';
import { useProject } from '#web/project/open-project.ts';
import { Answers } from '#web/ui/form/Answers.tsx';
import { Muted } from '#web/ui/Layout.tsx';

/** A submitted review that has no view of its own. It needs all of the fund's rules, so it is loaded on demand. */
export default function DefaultReview({ stage }: { stage: Stage }): ReactNode {
  const { forms } = useProject();
  const kinds = formsAt({ task: stage, stage });
  if (kinds.length === 0) return <Muted>This review has no form. Any reason that was given is under History.</Muted>;
  return kinds.map((kind) => (
    <Answers key={kind} fields={formOf(kind).fields} values={(forms[kind] ?? {}) as AnyValues} />
  ));
}
