import type { AnyValues, Field, Fields } from '#shared/lib/forms/definition.ts';
import { filledBy } from '#shared/lib/forms/fills.ts';
import { isAsked, textIn } from '#shared/lib/forms/values.ts';
import { mapValues } from '#shared/lib/objects.ts';

/**
 * The fields, asking for a date of birth or a branch code only where it does not follow from the ID number or the bank.
 * One that differs from what follows stays in sight.
 */
export function withoutWorkedOut<F extends Fields>(fields: F, today: string): F {
  const shortened = mapValues<string, Field, Field>(fields, (field, name) => {
    if (field.kind === 'list') return { ...field, fields: withoutWorkedOut(field.fields, today) };
    const [from = '', source] =
      Object.entries(fields).find(([, each]) => each.kind !== 'list' && each.fills === name) ?? [];
    if (!source || source.kind === 'list') return field;
    const when = (values: AnyValues): boolean => {
      if (!isAsked(source, values)) return true;
      const fill = filledBy(source, textIn(values[from]), today);
      if (fill) return Boolean(values[name]) && values[name] !== fill.value;
      return Boolean(values[name]) || (source.kind === 'bank' && Boolean(values[from]));
    };
    return { ...field, when };
  });
  return shortened as F;
}
