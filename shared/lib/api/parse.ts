import type * as z from 'zod';
import { type Fault, Refusal } from '#shared/lib/refusal.ts';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

const MOST_FAULTS = 50;

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined
    ? 'This is required.'
    : `This must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
}

/** Parses what a caller sent, or refuses it by naming each field at fault. */
export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: plainMessage });
  if (result.success) return result.data;
  const faults: Fault[] = result.error.issues
    .slice(0, MOST_FAULTS)
    .map((issue) => ({ field: issue.path.join('.') || 'body', message: issue.message }));
  const detail = faults.slice(0, 3).map(({ field, message }) => `${field}: ${message}`);
  throw new Refusal('invalid', detail.join(' '), faults);
}
