import * as z from 'zod';
import { rawText } from '#shared/lib/api/scalars.ts';
import { limits } from '#shared/lib/limits.ts';
import { mapValues } from '#shared/lib/objects.ts';
import type { Field, Fields, TextField, ValuesOf } from './definition.ts';

type ReplyShape<F extends Fields> = { [Name in keyof F]: z.ZodType<ValuesOf<F>[Name], ValuesOf<F>[Name]> };
type InputShape<F extends Fields> = { [Name in keyof F]: z.ZodOptional<z.ZodType<ValuesOf<F>[Name]>> };

const storedText = z.string();
const nullableText = storedText.nullable();

/** The fields as they leave the API. Spread it into a `z.object`. */
export function replyShape<F extends Fields>(fields: F): ReplyShape<F> {
  const shape = mapValues<string, Field, z.ZodType>(fields, (field) => {
    if (field.kind === 'list') return z.array(z.object(replyShape(field.fields)));
    return field.nullable ? nullableText : storedText;
  });
  return shape as ReplyShape<F>;
}

const orEmpty = (value: string | number | null): string => String(value ?? '');
const typedText = rawText.nullable().transform(orEmpty).optional();
const typedNumber = z
  .union([rawText, z.number(), z.null()], 'Send this as text or a number.')
  .transform(orEmpty)
  .optional();
const typedYesNo = z
  .union([rawText, z.boolean(), z.null()], 'Send Yes or No.')
  .transform((value) => (typeof value === 'boolean' ? (value ? 'Yes' : 'No') : orEmpty(value)))
  .optional();
export const signatureText = z
  .string()
  .max(limits.signatureLength, `A signature can have at most ${limits.signatureLength} characters. Draw it smaller.`);
const typedSignature = signatureText.nullable().transform(orEmpty).optional();

function inputOf(field: TextField): z.ZodType {
  if (['count', 'days', 'percent', 'file'].includes(field.kind)) return typedNumber;
  if (field.kind === 'yesNo') return typedYesNo;
  if (field.options) return typedText.describe(`One of: ${Object.keys(field.options).join(', ')}.`);
  return field.kind === 'signature' ? typedSignature : typedText;
}

/**
 * The fields as they arrive: each optional, under any of its names. Only types and sizes are checked here,
 * because a draft keeps whatever was typed.
 */
export function inputShape<F extends Fields>(fields: F): InputShape<F> {
  const entries = Object.entries(fields).flatMap(([name, field]): [string, z.ZodType][] => {
    if (field.kind !== 'list') return [name, ...(field.aliases ?? [])].map((each) => [each, inputOf(field)]);
    const lines = z.array(z.object(inputShape(field.fields)));
    return [[name, lines.max(limits.listLines, `A list can have at most ${limits.listLines} lines.`).optional()]];
  });
  return Object.fromEntries(entries) as InputShape<F>;
}
