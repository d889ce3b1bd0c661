import { isObject } from './objects.ts';

/**
 * The fields that a stored or signed hash covers. Records are read with a default for each field that they lack, so a
 * hash over a whole record would change as soon as its schema gained a field.
 */
export interface HashedFields {
  /** Fields that are taken as they are. */
  readonly plain: readonly string[];
  /** Fields that hold an object or a list of objects, each with its own fields. */
  readonly nested?: Readonly<Record<string, HashedFields>>;
}

function select(value: unknown, fields: HashedFields, keepsUnlisted: (value: unknown) => boolean): unknown {
  if (Array.isArray(value)) return value.map((each) => select(each, fields, keepsUnlisted));
  if (!isObject(value)) return value;
  const kept = Object.entries(value).flatMap(([name, inner]) => {
    const nested = fields.nested?.[name];
    if (nested) return [[name, select(inner, nested, keepsUnlisted)]];
    return fields.plain.includes(name) || keepsUnlisted(inner) ? [[name, inner]] : [];
  });
  return Object.fromEntries(kept);
}

/** An object, or each object in a list, with the listed fields and no others. */
export function listedFields(value: unknown, fields: HashedFields): unknown {
  return select(value, fields, () => false);
}

/**
 * A form's listed fields, plus any other field that has an answer. A question added later is blank on older forms, so
 * their hashes stay the same, and anyone who does answer it signs for that answer too.
 */
export function listedOrAnswered(values: unknown, fields: HashedFields): unknown {
  return select(values, fields, (answer) => (Array.isArray(answer) ? answer.length > 0 : Boolean(answer)));
}
