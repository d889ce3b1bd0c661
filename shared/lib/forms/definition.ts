import type { FieldKind } from './kinds.ts';

/** A form's values, when it doesn't matter which form. */
export interface AnyValues {
  readonly [name: string]: string | null | readonly AnyValues[];
}

interface CommonTraits {
  label: string;
  hint?: string;
  /** A sentence here replaces the standard message for an empty answer. */
  required?: boolean | string;
  /** The question is asked only when this is true of the other answers. */
  when?: (values: AnyValues) => boolean;
}

export interface TextField extends CommonTraits {
  kind: FieldKind;
  /** For a choice: each stored value, and its label. */
  options?: Readonly<Record<string, string>>;
  /** The specification gives this field a default of null, not "". */
  nullable?: true;
  /** The reason or comment that comes with a decision fills this field, if it is empty. */
  remark?: true;
  /** Special personal information: among staff, only the roles that see checks may read it. */
  special?: true;
  /** The sibling field that this answer fills in: a date of birth from an ID number, or a branch code from a bank. */
  fills?: string;
  /** Other names that the specification gives to this same answer. */
  aliases?: readonly string[];
}

export interface ListField extends CommonTraits {
  kind: 'list';
  /** What one line is called, such as "owner". */
  lineLabel: string;
  fields: Fields;
}

export type Field = TextField | ListField;
export type Fields = Readonly<Record<string, Field>>;

export type ValuesOf<F extends Fields> = {
  -readonly [Name in keyof F]: F[Name] extends { fields: infer Line extends Fields }
    ? ValuesOf<Line>[]
    : F[Name] extends { nullable: true }
      ? string | null
      : string;
};

/** Who may read a record: the applicant and staff, staff alone, or only the roles that see checks. */
export type Audience = 'party' | 'staff' | 'checks';

/** A record that people fill in. This one definition yields its schema, its controls, its read-only view and its PDF. */
export interface Form<Kind extends string = string, F extends Fields = Fields> {
  kind: Kind;
  label: string;
  audience: Audience;
  fields: F;
}

export type FormValues<T extends Form> = ValuesOf<T['fields']>;

export function defineForm<const Kind extends string, const F extends Fields>(form: Form<Kind, F>): Form<Kind, F> {
  return form;
}

export function defineFields<const F extends Fields>(fields: F): F {
  return fields;
}

/** A condition for `when`: another field holds one of these answers. */
export function answered(name: string, ...answers: string[]): (values: AnyValues) => boolean {
  return (values) => answers.some((answer) => values[name] === answer);
}

export function notAnswered(name: string, ...answers: string[]): (values: AnyValues) => boolean {
  return (values) => answers.every((answer) => values[name] !== answer);
}
