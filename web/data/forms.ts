import { useRef, useState, useSyncExternalStore } from 'react';
import type { FormKind } from '#shared/engine/records.ts';
import type { AnyValues, Fields, Form, ValuesOf } from '#shared/lib/forms/definition.ts';
import { faultsOf, withDefaults } from '#shared/lib/forms/values.ts';
import { mapValues } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { type DraftState, draftOf, isInConflict } from './drafts.ts';
import { useProject } from './project.ts';
import { cachedWorkspace } from './workspace.ts';

type Value = AnyValues[string];

/** What the controls in `ui/form` read and write. */
export interface FormState<F extends Fields = Fields> {
  fields: F;
  values: ValuesOf<F>;
  /** Takes a function where the new value depends on the latest one, as after an upload. */
  set: (name: string, value: Value | ((current: Value) => Value)) => void;
  /** Empty until `check` or `showFaults` is called, so that nobody is corrected while they type. */
  faults: readonly Fault[];
  showFaults: (faults: readonly Fault[]) => void;
  /** Shows what is wrong with these fields, or with all, and says whether nothing is. */
  check: (only?: readonly string[]) => boolean;
  today: string;
}

export interface Conflict {
  name: string;
  mine: Value;
  theirs: Value;
  resolve: (keep: 'mine' | 'theirs') => void;
}

export interface Draft<F extends Fields = Fields> extends FormState<F>, Omit<DraftState, 'edits'> {
  conflicts: Conflict[];
  flush: () => Promise<void>;
}

function useFaults(
  fields: Fields,
  values: AnyValues,
  today: string,
): Pick<FormState, 'faults' | 'showFaults' | 'check'> {
  const [faults, showFaults] = useState<readonly Fault[]>([]);
  const check = (only?: readonly string[]): boolean => {
    const found = faultsOf(fields, values, today).filter(
      ({ field }) => only?.includes(field.split('.')[0] ?? '') ?? true,
    );
    showFaults(found);
    return found.length === 0;
  };
  return { faults, showFaults, check };
}

/** A form that lives on the screen until it is sent, such as a dialog's. */
export function useLocalForm<F extends Fields>(fields: F, initial: AnyValues = {}): FormState<F> {
  const [values, setValues] = useState<AnyValues>(() => withDefaults(fields, initial));
  const today = useRef(dateAt(new Date().toISOString())).current;
  const set: FormState['set'] = (name, value) =>
    setValues((held) => ({ ...held, [name]: typeof value === 'function' ? value(held[name] ?? '') : value }));
  return { fields, values: withDefaults(fields, values), set, today, ...useFaults(fields, values, today) };
}

/** One of the open project's forms, saved as it is typed. */
export function useDraft<F extends Fields>({ kind, fields }: Form<FormKind, F>): Draft<F> {
  const { project, forms, today } = useProject();
  const sync = draftOf(project.id, kind);
  const { edits, status, error } = useSyncExternalStore(sync.subscribe, () => sync.state);
  // The context lags the cache by a tick, in which a saved edit would show its old value.
  const saved = ((cachedWorkspace(project.id)?.forms ?? forms)[kind] ?? {}) as AnyValues;
  const values = withDefaults(fields, { ...saved, ...mapValues(edits, ({ value }) => value) });
  const conflicts = Object.entries(edits)
    .filter(([name, edit]) => isInConflict(edit, saved[name]))
    .map(
      ([name, { value }]): Conflict => ({
        name,
        mine: value,
        theirs: saved[name] ?? '',
        resolve: (keep) => sync.resolve(name, keep),
      }),
    );
  return {
    ...{ fields, values, today, status, error, conflicts },
    ...useFaults(fields, values, today),
    set: (name, value) => sync.set(name, typeof value === 'function' ? value(sync.current(name) as Value) : value),
    flush: () => sync.flush(),
  };
}
