import { formKinds, formOf } from '#shared/engine/definitions.ts';
import type { AnyValues, Field, Fields } from '#shared/lib/forms/definition.ts';
import { isAsked, linesIn, showValue, textIn } from '#shared/lib/forms/values.ts';
import type { Project } from '#shared/project/model.ts';
import type { PackedDocument } from './documents.ts';
import { documentLink } from './evidence.ts';
import { type Content, facts, html } from './html.ts';

/** The latest version of each form, in the words that the screens use. */
export function answersOf({ head, records }: Project, documents: readonly PackedDocument[], today: string): Content {
  const answer = (field: Field, value: AnyValues[string] | undefined): Content => {
    if (field.kind === 'list') return linesIn(value).map((line) => answers(field.fields, line));
    const attached = field.kind === 'file' && documents.find(({ path }) => path === textIn(value));
    return attached ? documentLink(attached) : showValue(field, value, today);
  };
  const answers = (fields: Fields, values: AnyValues): Content =>
    facts(
      Object.entries(fields).map(([name, field]) => [
        field.label,
        isAsked(field, values) && answer(field, values[name]),
      ]),
    );

  return formKinds
    .filter((kind) => head.pointers[kind])
    .map(
      (kind) =>
        html`<details><summary>${formOf(kind).label}</summary>${answers(formOf(kind).fields, records[kind])}</details>\n`,
    );
}
