import { entriesOf, isObject, isSame } from './objects.ts';

/** The names and positions that lead to an entry, such as `['written', 120]`. */
type Path = readonly (string | number)[];

/** These mean what they mean in JSON Patch (RFC 6902), except that the path is a list. */
export type Edit = { op: 'add' | 'replace'; path: Path; value: unknown } | { op: 'remove'; path: Path };

/**
 * An entry up to this size is replaced whole. That keeps a file's path and hash together, and it means that no edit
 * reaches into a default, which the stored data may lack.
 */
const WHOLE_ENTRY_BYTES = 1024;

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Entries that are added or removed in one place leave those after them alone. */
function listEdits(before: readonly unknown[], after: readonly unknown[], path: Path): Edit[] {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && isSame(before[start], after[start])) start++;
  let end = 0;
  while (start + end < shorter && isSame(before.at(-1 - end), after.at(-1 - end))) end++;
  const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  return [
    ...is.flatMap((value, index): Edit[] => {
      const at = [...path, start + index];
      return index < was.length ? editsBetween(was[index], value, at) : [{ op: 'add', path: at, value }];
    }),
    ...was.slice(is.length).map((): Edit => ({ op: 'remove', path: [...path, start + is.length] })),
  ];
}

function objectEdits(before: Record<string, unknown>, after: Record<string, unknown>, path: Path): Edit[] {
  const [was, is] = [new Map(entriesOf(before)), new Map(entriesOf(after))];
  return [
    ...[...is].flatMap(([name, value]): Edit[] =>
      was.has(name)
        ? editsBetween(was.get(name), value, [...path, name])
        : [{ op: 'add', path: [...path, name], value }],
    ),
    ...[...was.keys()].filter((name) => !is.has(name)).map((name): Edit => ({ op: 'remove', path: [...path, name] })),
  ];
}

/** The edits that turn `before` into `after`. They hold the entries that differ, and no others. */
export function editsBetween(before: unknown, after: unknown, path: Path = []): Edit[] {
  if (before === after) return [];
  if (jsonBytes(before) > WHOLE_ENTRY_BYTES) {
    if (Array.isArray(before) && Array.isArray(after)) return listEdits(before, after, path);
    if (isObject(before) && isObject(after)) return objectEdits(before, after, path);
  }
  return isSame(before, after) ? [] : [{ op: 'replace', path, value: after }];
}

function edited(held: unknown, edit: Edit, [key, ...deeper]: Path): unknown {
  if (key === undefined) return edit.op === 'remove' ? undefined : edit.value;
  const op = deeper.length > 0 ? 'replace' : edit.op;
  if (Array.isArray(held) && typeof key === 'number') {
    if (op === 'remove') return held.toSpliced(key, 1);
    return held.toSpliced(key, op === 'add' ? 0 : 1, edited(held[key], edit, deeper));
  }
  if (!isObject(held)) throw new Error(`An edit names ${edit.path.join('.')}, which its record does not have.`);
  if (op !== 'remove') return { ...held, [key]: edited(held[key], edit, deeper) };
  return Object.fromEntries(Object.entries(held).filter(([name]) => name !== key));
}

/** `before` is not changed, and shares with the result every entry that no edit touches. */
export function withEdits(before: unknown, edits: readonly Edit[]): unknown {
  return edits.reduce((held, edit) => edited(held, edit, edit.path), before);
}
