import { isSame } from '#shared/lib/objects.ts';
import type { AnyValues } from './definition.ts';

/** A line of a list, with a key that stays its own while other lines come and go. */
export interface KeyedRow {
  key: number;
  line: AnyValues;
}

/**
 * Gives each line the key that it had before, since a stored line has no id. A line is known by its content. One whose
 * content has changed is known by its place, but only if the list is as long as it was.
 */
export function followRows(before: readonly KeyedRow[], lines: readonly AnyValues[], newKey: () => number): KeyedRow[] {
  const free = new Set(before);
  const take = (row: KeyedRow | undefined): KeyedRow | undefined => (row && free.delete(row) ? row : undefined);
  const unmoved = lines.map((line, at) => (isSame(before[at]?.line, line) ? take(before[at]) : undefined));
  const moved = lines.map((line, at) => unmoved[at] ?? take([...free].find((row) => isSame(row.line, line))));
  return lines.map((line, at) => {
    const row = moved[at] ?? (lines.length === before.length ? take(before[at]) : undefined);
    return { key: row?.key ?? newKey(), line };
  });
}
