import type { FormKind } from '#shared/engine/records.ts';
import type { AnyValues, Fields, Form } from '#shared/lib/forms/definition.ts';
import { type Conflict, conflictsIn } from '#shared/lib/forms/edits.ts';
import { mapValues } from '#shared/lib/objects.ts';
import { type DraftStatus, draftOf } from '#web/data/unsent/drafts.ts';
import { useQueue } from '#web/data/unsent/use-queue.ts';
import { cachedWorkspace } from '#web/data/workspace.ts';
import { type FormState, useForm } from '#web/ui/form/use-form.ts';
import { useProject } from './open-project.ts';

type Value = AnyValues[string];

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
  const set: FormState['set'] = (name, value) =>
    queue.set(name, typeof value === 'function' ? value(queue.current(name) as Value) : value, fields[name]);
  const values = { ...saved, ...mapValues(queue.items, ({ value }) => value) };
  const form = useForm(fields, undefined, { source: { values, set, today, home: queue } });
  const conflicts = conflictsIn(queue.items, saved, (name, keep) => queue.resolve(name, keep));
  return { ...form, status: queue.status, error: queue.error, conflicts, flush: () => queue.send() };
}
