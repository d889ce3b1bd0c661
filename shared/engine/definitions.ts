import type { Form } from '#shared/lib/forms/definition.ts';
import { keysOf, recordOf } from '#shared/lib/objects.ts';
import { isForm, type RecordDefinition, readRecord } from '#shared/project/record-definition.ts';
import { type FormKind, type RecordKind, type Records, recordDefinitions } from './records.ts';

export const recordKinds: readonly RecordKind[] = keysOf(recordDefinitions);

export function definitionOf(kind: RecordKind): RecordDefinition {
  return recordDefinitions[kind];
}

export function isFormKind(kind: string): kind is FormKind {
  return recordKinds.some((each) => each === kind && isForm(definitionOf(each)));
}

export const formKinds: readonly FormKind[] = recordKinds.filter(isFormKind);

export function formOf(kind: FormKind): Form {
  return recordDefinitions[kind];
}

/**
 * Every Lambda parses each blank record once at start-up, and compiling a zod parser for one use would only slow it.
 */
const blanks = recordOf(recordKinds, (kind) => readRecord(definitionOf(kind), {}, { jitless: true }));

/** A full set of records from those that are stored. One that was never saved reads as its defaults. */
export function readRecords(stored: Partial<Record<RecordKind, unknown>>): Records {
  const read = (kind: RecordKind): unknown =>
    stored[kind] ? readRecord(definitionOf(kind), stored[kind]) : blanks[kind];
  return recordOf(recordKinds, read) as Records;
}

export const blankRecords: Records = readRecords({});
