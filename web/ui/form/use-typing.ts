import { useRef, useState } from 'react';
import type { AnyValues, Fields } from '#shared/lib/forms/definition.ts';
import { type Conflict, conflictsIn, type Edit, type Edits, mayBeKept, storable } from '#shared/lib/forms/edits.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import { isSame, mapValues } from '#shared/lib/objects.ts';
import type { FormKeeper } from './keeper.ts';

type Value = AnyValues[string];

export interface TypingOptions {
  /** Which of several like things the form is for, such as a payment's id. Without it they share what is kept. */
  about?: string | number;
  /** The first values are a saved record. Untouched fields follow it, and a field changed on both sides shows both. */
  isEdit?: boolean;
}

interface Place {
  keeper: FormKeeper;
  id: string;
  title: string;
}

/** What has been typed into a form that is sent whole. `<Kept>` ties it to the device. */
export interface Typing {
  /** Tells this form from the others on its page. */
  name: string;
  values: AnyValues;
  /** When the answers were typed, if that was before the form opened. */
  keptSince?: string;
  conflicts: Conflict[];
  set: (name: string, value: Value | ((current: Value) => Value)) => void;
  /** Brings back what was kept, and keeps what is typed from now on. */
  keepAt: (place: Place) => void;
  sent: () => void;
  failed: (error: Error) => void;
  discard: () => void;
}

interface Held {
  start: AnyValues;
  edits: Edits;
  keptSince?: string;
  place?: Place;
}

const valuesOf = ({ start, edits }: Held): AnyValues => ({ ...start, ...mapValues(edits, ({ value }) => value) });

export function useTyping(fields: Fields, initial: AnyValues, { about = '', isEdit }: TypingOptions): Typing {
  // An upload may finish after its form has gone, so the latest answers are held outside React's state.
  const held = useRef<Held>({ start: withDefaults(fields, initial), edits: {} }).current;
  if (isEdit) held.start = withDefaults(fields, initial);
  const [, redraw] = useState({});
  const update = (changes: Partial<Held>): void => {
    Object.assign(held, changes);
    redraw({});
  };
  const edit = (name: string, value: Value, base: unknown): void => {
    const field = fields[name];
    const made: Edit | undefined = isSame(value, held.start[name])
      ? undefined
      : { value, base, field: storable(field) };
    const { [name]: _earlier, ...others } = held.edits;
    update({ edits: made ? { ...held.edits, [name]: made } : others });
    if (field && mayBeKept(name, field)) held.place?.keeper.write(held.place.id, held.place.title, { [name]: made });
  };
  const restartFrom = (start: AnyValues): void => {
    update({ start, edits: {}, keptSince: undefined });
    held.place?.keeper.forget(held.place.id);
  };
  const resolve = (name: string, keep: 'mine' | 'theirs'): void =>
    edit(name, (keep === 'mine' ? valuesOf(held) : held.start)[name] ?? '', held.start[name]);

  return {
    name: `${about}|${Object.keys(fields)}`,
    values: valuesOf(held),
    keptSince: Object.keys(held.edits).length > 0 ? held.keptSince : undefined,
    conflicts: isEdit ? conflictsIn(held.edits, held.start, resolve) : [],
    set: (name, value) =>
      edit(
        name,
        typeof value === 'function' ? value(valuesOf(held)[name] ?? '') : value,
        held.edits[name]?.base ?? held.start[name],
      ),
    keepAt: async (place) => {
      held.place = place;
      const kept = await place.keeper.open(place.id);
      if (kept) update({ edits: { ...kept.edits, ...held.edits }, keptSince: kept.at });
    },
    sent: () => restartFrom(isEdit ? held.start : valuesOf(held)),
    failed: (error) => held.place?.keeper.noteFailure(held.place.id, error),
    discard: () => restartFrom(held.start),
  };
}
