import { faultIn, type Row } from '#functions/platform/spreadsheets/rows.ts';
import { type Cents, formatRands } from '#shared/lib/values/money.ts';
import type { LeftOut } from '#shared/money/statements/schemas.ts';

/** A row with its figures read. */
export interface Step extends Row {
  kind: 'movement' | LeftOut['reason'];
  date: string;
  amount: Cents;
  fee: Cents;
  /** The balance after it, if the file gives one. */
  balance?: Cents;
}

function byDate(steps: readonly Step[]): Step[] {
  return steps.toSorted((a, b) => a.date.localeCompare(b.date));
}

/** Checks each balance against the one before it, so that one missing row is one fault. */
function countThrough(steps: readonly Step[]): { steps: Step[]; faults: (() => Error)[]; unmoved: number } {
  const [faults, unmoved]: [(() => Error)[], (() => Error)[]] = [[], []];
  let [previous, held, proofs]: [Step | undefined, Cents, number] = [undefined, 0, 0];
  const counted = steps.map((step): Step => {
    const [from, expected, { balance }] = [previous, held + step.amount + step.fee, step];
    // Some banks count a pending row in the balance, and some do not.
    if (step.kind === 'failed' || (step.kind === 'pending' && (!from || balance !== expected))) return step;
    const isUnmoved = step.kind === 'movement' && balance === held && balance === from?.balance;
    [previous, held] = [balance === undefined ? from : step, balance ?? expected];
    if (!from || balance === undefined) return step;
    if (balance === expected) proofs += Number(step.kind === 'movement' && !isUnmoved);
    else {
      const figures = `it shows ${formatRands(balance)}, but counting on from row ${from.number} gives ${formatRands(expected)}`;
      const cause = `the running balance does not add up: ${figures}. A row may be missing, moved or changed.`;
      (isUnmoved ? unmoved : faults).push(() => faultIn(step, cause));
    }
    return isUnmoved && balance !== expected ? { ...step, kind: 'unmoved' } : step;
  });
  // A column that seldom moves is no running balance, so it cannot show that a row was unpaid.
  const isRunning = unmoved.length < proofs;
  return { steps: counted, faults: isRunning ? faults : [...unmoved, ...faults], unmoved: unmoved.length };
}

/**
 * Adds the balances that stand beyond the oldest and the newest line. Each belongs at the end that its label names,
 * unless it is true where it stands, as when a file ends on "brought forward".
 */
function withEnds(steps: readonly Step[], oldest: readonly Step[], newest: readonly Step[]): Step[] {
  const [first, last] = [steps.at(0), steps.at(-1)];
  const start = first?.balance === undefined ? undefined : first.balance - first.amount - first.fee;
  const stated = [
    ...oldest.filter(({ balance }) => balance !== undefined && balance !== start),
    ...newest.filter(({ balance }) => balance !== undefined && balance !== last?.balance),
  ];
  const isOpening = ({ kind }: Step): boolean => kind === 'opening';
  return [...stated.filter(isOpening), ...steps, ...stated.filter((step) => !isOpening(step))];
}

/** The dated steps, oldest first, in the order that makes every balance add up. `all` is in the file's order. */
export function inProvenOrder(all: readonly Step[]): Step[] {
  const isEntry = ({ kind }: Step): boolean => /movement|pending|failed|unmoved/.test(kind);
  const [first, last] = [all.findIndex(isEntry), all.findLastIndex(isEntry)];
  if (first < 0) return [];
  const [above, below] = [all.slice(0, first), all.slice(last + 1)];
  const steps = all.slice(first, last + 1).filter(({ kind }) => kind !== 'total' && kind !== 'note');

  // A fee is a charge whichever way the column writes it, unless the balance shows that it was a refund.
  const feeSigns = steps.some(({ fee }) => fee < 0) ? [1, -1] : steps.some(({ fee }) => fee) ? [-1, 1] : [1];
  const seemsNewestFirst = (steps[0]?.date ?? '') > (steps.at(-1)?.date ?? '');
  const tried = feeSigns.flatMap((sign) =>
    [seemsNewestFirst, !seemsNewestFirst].flatMap((isNewestFirst) => {
      const withFees = sign > 0 ? steps : steps.map((step) => ({ ...step, fee: -step.fee }));
      const written = isNewestFirst ? withFees.toReversed() : withFees;
      const [oldest, newest] = isNewestFirst ? [below, above] : [above, below];
      return [byDate(written), written].map((order) => countThrough(withEnds(order, oldest, newest)));
    }),
  );
  const best = tried.reduce((a, b) => ((b.faults.length - a.faults.length || b.unmoved - a.unmoved) < 0 ? b : a));
  if (best.faults[0]) throw best.faults[0]();
  return byDate(best.steps.filter(isEntry));
}
