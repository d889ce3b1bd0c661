import type { Refusal } from '#shared/lib/refusal.ts';
import { type Cents, formatRands } from '#shared/lib/values/money.ts';
import { faultIn } from './rows.ts';
import type { RowKind } from './sort-rows.ts';

export interface Entry {
  number: number;
  kind: RowKind;
  date: string;
  description: string;
  amount: Cents;
  fee: Cents;
  /** The balance after it, if the file gives one. */
  balance?: Cents;
}

/** A balance that does not follow from the one before it. */
interface Mismatch {
  entry: Entry;
  previous: Entry;
  expected: Cents;
}

function byDate(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => a.date.localeCompare(b.date));
}

/** Each balance is checked against the one before it, so that one missing row is one mismatch. */
function mismatchesIn(entries: readonly Entry[]): Mismatch[] {
  const mismatches: Mismatch[] = [];
  let previous: Entry | undefined;
  let expected = 0;
  for (const entry of entries) {
    expected += entry.amount + entry.fee;
    if (entry.balance === undefined) continue;
    if (previous && entry.balance !== expected) mismatches.push({ entry, previous, expected });
    [previous, expected] = [entry, entry.balance];
  }
  return mismatches;
}

/**
 * Adds the balances that stand beyond the oldest and the newest line. Each belongs at the end that its label names,
 * unless it is true where it stands, as when a file ends on "brought forward".
 */
function withEnds(entries: readonly Entry[], oldest: readonly Entry[], newest: readonly Entry[]): Entry[] {
  const [first, last] = [entries.at(0), entries.at(-1)];
  const start = first?.balance === undefined ? undefined : first.balance - first.amount - first.fee;
  const stated = [
    ...oldest.filter(({ balance }) => balance !== start),
    ...newest.filter(({ balance }) => balance !== last?.balance),
  ];
  const isOpening = ({ kind }: Entry): boolean => kind === 'opening';
  return [...stated.filter(isOpening), ...entries, ...stated.filter((entry) => !isOpening(entry))];
}

function refusalFor({ entry, previous, expected }: Mismatch): Refusal {
  const figures = `it shows ${formatRands(entry.balance ?? 0)}, but counting on from row ${previous.number} gives ${formatRands(expected)}`;
  return faultIn(entry, `the running balance does not add up: ${figures}. A row may be missing, moved or changed.`);
}

/** The movements, oldest first, in the order that makes every balance add up. `all` is in the file's order. */
export function inProvenOrder(all: readonly Entry[]): Entry[] {
  const isMovement = ({ kind }: Entry): boolean => kind === 'movement';
  const hasBalance = ({ balance }: Entry): boolean => balance !== undefined;
  const [first, last] = [all.findIndex(isMovement), all.findLastIndex(isMovement)];
  if (first < 0) return [];
  const [above, below] = [all.slice(0, first).filter(hasBalance), all.slice(last + 1).filter(hasBalance)];
  const entries = all.slice(first, last + 1).filter(({ kind }) => kind !== 'total');

  // A fee is a charge whichever way the column writes it, unless the balance shows that it was a refund.
  const feeSigns = entries.some(({ fee }) => fee < 0) ? [1, -1] : [-1, 1];
  const seemsNewestFirst = (entries[0]?.date ?? '') > (entries.at(-1)?.date ?? '');
  const failures: { first: Mismatch; count: number }[] = [];
  for (const sign of feeSigns) {
    const withFees = entries.map((entry) => ({ ...entry, fee: entry.fee * sign }));
    for (const isNewestFirst of [seemsNewestFirst, !seemsNewestFirst]) {
      const written = isNewestFirst ? withFees.toReversed() : withFees;
      for (const order of [byDate(written), written]) {
        const mismatches = mismatchesIn(isNewestFirst ? withEnds(order, below, above) : withEnds(order, above, below));
        if (!mismatches[0]) return byDate(order.filter(isMovement));
        failures.push({ first: mismatches[0], count: mismatches.length });
      }
    }
  }
  throw refusalFor(failures.reduce((best, each) => (each.count < best.count ? each : best)).first);
}
