import { limits } from '#shared/lib/limits.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { typedCents } from '#shared/lib/values/money.ts';
import { termIn } from './figures.ts';

/** Adds a fault for each answer that is out of range, unless its field already has a fault. */
export function withLimits(faults: Fault[], broken: Readonly<Record<string, string | false>>): Fault[] {
  const added = Object.entries(broken).flatMap(([field, message]) => (message ? [{ field, message }] : []));
  return [...faults, ...added.filter(({ field }) => !faults.some((fault) => fault.field === field))];
}

export function ifZero(typed: string, label: string): string | false {
  return typedCents(typed) === 0 && `${label}: Enter an amount above zero.`;
}

export function ifNoTerm(typed: string, label: string): string | false {
  return !termIn(typed) && `${label}: Enter from 1 to ${limits.termDays} days.`;
}
