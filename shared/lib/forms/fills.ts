import { isKeyOf } from '#shared/lib/objects.ts';
import { branchCodes } from '#shared/lib/values/banks.ts';
import { birthDateOf, readIdNumber } from '#shared/lib/values/identifiers.ts';
import type { AnyValues, TextField } from './definition.ts';

/**
 * The answer that follows from this one and need not be asked: a birth date from an ID number, or a branch code from a
 * bank.
 */
export function filledBy(field: TextField, typed: string, today: string): { name: string; value: string } | undefined {
  if (!field.fills) return undefined;
  if (field.kind === 'bank') {
    const value = isKeyOf(branchCodes, typed) ? branchCodes[typed] : undefined;
    return value ? { name: field.fills, value } : undefined;
  }
  const reading = readIdNumber(typed, today);
  const value = reading.ok ? birthDateOf(reading.value, today) : undefined;
  return value ? { name: field.fills, value } : undefined;
}

/** What else changes with an answer. One that the old answer filled in is cleared, unless it has been typed over. */
export function refilledBy(
  field: TextField,
  name: string,
  typed: string,
  values: AnyValues,
  today: string,
): ReturnType<typeof filledBy> {
  const earlier = filledBy(field, String(values[name] ?? ''), today);
  const isStale = earlier && values[earlier.name] === earlier.value;
  return filledBy(field, typed, today) ?? (isStale ? { name: earlier.name, value: '' } : undefined);
}
