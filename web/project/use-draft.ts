import type { FormKind } from '#shared/engine/records.ts';
import type { AnyValues, Fields, Form } from '#shared/lib/forms/definition.ts';
import { mapValues } from '#shared/lib/objects.ts';
import { type DraftStatus, draftOf, isInConflict } from '#web/data/unsent/drafts.ts';
import { useQueue } from '#web/data/unsent/use-queue.ts';
import { cachedWorkspace } from '#web/data/workspace.ts';
import { type FormState, useForm } from '#web/ui/form/use-form.ts';
import { useProject } from './open-project.ts';

type Value = AnyValues[string];

export interface Conflict {
  name: string;
  mine: Value;
  theirs: Value;
  resolve: (keep: 'mine' | 'theirs') => void;
}

export interface Draft<F extends Fields = Fields> extends FormState<F> {
  status: DraftStatus;
  error?: Error;
  conflicts: Conflict[];
  flush: () => Promise<void>;
}

/** One of the open project's forms, saved as it is typed. */
export function useDraft<F extends Fields>({ kind, fields }: Form<FormKind, F>): Draft<F> {
  const { project, forms, today } = useProject();
  const queue = useQueue(draftOf(project.id, kind));
  // The context is one render behind the cache. Reading it would briefly show the old value of a saved edit.
  const saved = ((cachedWorkspace(project.id)?.forms ?? forms)[kind] ?? {}) as AnyValues;
  const form = useForm(fields, undefined, {
    values: { ...saved, ...mapValues(queue.items, ({ value }) => value) },
    set: (name, value) => queue.set(name, typeof value === 'function' ? value(queue.current(name) as Value) : value),
    today,
  });
  const conflicts = Object.entries(queue.items)
    .filter(([name, edit]) => isInConflict(edit, saved[name]))
    .map(
      ([name, { value }]): Conflict => ({
        name,
        mine: value,
        theirs: saved[name] ?? '',
        resolve: (keep) => queue.resolve(name, keep),
      }),
    );
  return { ...form, status: queue.status, error: queue.error, conflicts, flush: () => queue.send() };
}
