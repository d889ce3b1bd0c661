import { keysOf } from '#shared/lib/objects.ts';

export const ageBands = {
  current: { label: 'Not overdue', upToDays: 0 },
  upTo30: { label: '1 to 30 days', upToDays: 30 },
  upTo60: { label: '31 to 60 days', upToDays: 60 },
  upTo90: { label: '61 to 90 days', upToDays: 90 },
  over90: { label: 'Over 90 days', upToDays: Number.POSITIVE_INFINITY },
} as const;

export type AgeBand = keyof typeof ageBands;

export const ageBandNames: readonly AgeBand[] = keysOf(ageBands);

export function ageBandOf(daysOverdue: number): AgeBand {
  return ageBandNames.find((name) => daysOverdue <= ageBands[name].upToDays) ?? 'over90';
}
