import { toCents } from '#shared/lib/values/money.ts';
import { balanceAfter, type EntryType, post } from './balance.ts';
import { type Figures, figuresOf, type LedgerLine, linesOf } from './lines.ts';

export interface WhatIf {
  annualRatePercent: string;
  fees?: string;
  asAt: string;
  entries: readonly { date: string; type: EntryType; amount: string }[];
}

/** Works out the ledger for hypothetical entries. Entries after `asAt` are left out. */
export function quoteLedger({
  annualRatePercent,
  fees = '',
  asAt,
  entries,
}: WhatIf): Figures & { lines: LedgerLine[] } {
  const inCents = entries.map((entry) => ({ ...entry, id: '', amount: toCents(entry.amount) }));
  const postings = post(inCents, { annualRatePercent, fees: toCents(fees) }, asAt);
  return { ...figuresOf(balanceAfter(postings)), lines: linesOf(postings).map((line) => ({ ...line, entryId: null })) };
}
