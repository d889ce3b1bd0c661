import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { followRows, type KeyedRow } from '#shared/lib/forms/row-keys.ts';
import { linesIn } from '#shared/lib/forms/values.ts';
import type { FormState } from './use-form.ts';

export type AnyForm = Pick<FormState, 'fields' | 'set' | 'faults' | 'home'> & { values: AnyValues };

interface List {
  rows: readonly KeyedRow[];
  /** The latest is last. */
  removed: (KeyedRow & { index: number })[];
}

const lists = new WeakMap<object, Record<string, List>>();
let lastKey = 0;

export function listOf({ home }: AnyForm, name: string): List {
  const ofForm = lists.get(home) ?? {};
  lists.set(home, ofForm);
  ofForm[name] ??= { rows: [], removed: [] };
  return ofForm[name];
}

function follow(list: List, lines: AnyValues[string] | undefined): readonly KeyedRow[] {
  list.rows = followRows(list.rows, linesIn(lines), () => ++lastKey);
  return list.rows;
}

export function rowsOf(form: AnyForm, name: string): readonly KeyedRow[] {
  return follow(listOf(form, name), form.values[name]);
}

function changeRows(form: AnyForm, name: string, change: (rows: readonly KeyedRow[]) => readonly KeyedRow[]): void {
  const list = listOf(form, name);
  form.set(name, (lines) => {
    list.rows = change(follow(list, lines));
    return list.rows.map(({ line }) => line);
  });
}

/**
 * One line of a list, as a form of its own. Pass it to `Controls` with `prefix` set to "NAME.INDEX.". A late answer,
 * such as an upload, goes to this line wherever it is by then.
 */
export function lineOf(form: AnyForm, name: string, index: number): AnyForm {
  const field = form.fields[name];
  const { key, line = {} } = rowsOf(form, name)[index] ?? {};
  const set: AnyForm['set'] = (inner, value) => {
    const answered = <Row extends KeyedRow>(row: Row): Row =>
      row.key === key
        ? { ...row, line: { ...row.line, [inner]: typeof value === 'function' ? value(row.line[inner] ?? '') : value } }
        : row;
    const list = listOf(form, name);
    list.removed = list.removed.map(answered);
    changeRows(form, name, (rows) => rows.map(answered));
  };
  return {
    fields: field?.kind === 'list' ? field.fields : {},
    values: line,
    faults: form.faults,
    set,
    home: form.home,
  };
}

export function removeRow(form: AnyForm, name: string, index: number): void {
  const row = rowsOf(form, name)[index];
  if (!row) return;
  listOf(form, name).removed.push({ ...row, index });
  changeRows(form, name, (rows) => rows.filter(({ key }) => key !== row.key));
}

export function undoRemoval(form: AnyForm, name: string): void {
  const row = listOf(form, name).removed.pop();
  if (row) changeRows(form, name, (rows) => rows.toSpliced(row.index, 0, row));
}
