import type * as z from 'zod';
import type { AnyValues, Audience, Form, FormValues } from '#shared/lib/forms/definition.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';

/**
 * A record that the fund's rules write, as opposed to a form that a person fills in. Every top-level field has a
 * default: that is what a record reads as before it is saved, and what old data gets for a field added later.
 */
export interface SystemRecord<Kind extends string = string, Schema extends z.ZodType = z.ZodType> {
  kind: Kind;
  label: string;
  audience: Audience;
  /**
   * It gains entries for as long as the project lives, so it is stored in parts from a few pages on. Any other record
   * is stored whole until it outgrows one item.
   */
  grows?: true;
  schema: Schema;
}

export type RecordDefinition = Form | SystemRecord;

export type DataOf<Definition> = Definition extends Form
  ? FormValues<Definition>
  : Definition extends SystemRecord
    ? z.output<Definition['schema']>
    : never;

export function defineRecord<const Kind extends string, Schema extends z.ZodType>(
  definition: SystemRecord<Kind, Schema>,
): SystemRecord<Kind, Schema> {
  return definition;
}

export function isForm(definition: RecordDefinition): definition is Form {
  return 'fields' in definition;
}

type ByKind<Definition extends RecordDefinition> = { [Each in Definition as Each['kind']]: Each };

export function byKind<Definition extends RecordDefinition>(definitions: readonly Definition[]): ByKind<Definition> {
  return Object.fromEntries(definitions.map((definition) => [definition.kind, definition])) as ByKind<Definition>;
}

/** Stored data with a default for each field that it lacks. */
export function readRecord(definition: RecordDefinition, stored: unknown = {}, options?: { jitless: true }): unknown {
  return isForm(definition)
    ? withDefaults(definition.fields, stored as AnyValues)
    : definition.schema.parse(stored, options);
}
