import { daysBetween } from '#shared/lib/values/dates.ts';
import { type Cents, interestOn } from '#shared/lib/values/money.ts';

/** Entries with the same date are posted in this order. */
export const entryTypes = ['payout', 'receipt', 'surplusPaid', 'writeOff'] as const;

export type EntryType = (typeof entryTypes)[number];

export interface Entry {
  id: string;
  date: string;
  type: EntryType;
  amount: Cents;
}

export interface Price {
  annualRatePercent: string;
  fees: Cents;
}

/**
 * The parts of the contractor's debt, in the order that a receipt pays them. `overpaid` is surplus that was paid out of
 * a receipt that was later reversed.
 */
const debts = ['interest', 'fees', 'capital', 'overpaid'] as const;

type Debt = (typeof debts)[number];

export interface Balance extends Record<Debt, Cents> {
  /** Owed to the contractor. */
  surplus: Cents;
  /** Written off, and not recovered since. */
  writtenOff: Cents;
  totalInterest: Cents;
  totalFees: Cents;
}

/** One entry or charge, with the balance before and after it. */
export interface Posting {
  type: EntryType | 'fees' | 'interest';
  date: string;
  amount: Cents;
  entryId?: string;
  /** For interest, the number of days that it covers. */
  days?: number;
  before: Balance;
  after: Balance;
}

const NOTHING: Balance = {
  interest: 0,
  fees: 0,
  capital: 0,
  overpaid: 0,
  surplus: 0,
  writtenOff: 0,
  totalInterest: 0,
  totalFees: 0,
};

export function owedIn(balance: Balance): Cents {
  return debts.reduce((total, debt) => total + balance[debt], 0);
}

/** Deducts an amount from each part of the balance in turn. Returns the new balance and what is left of the amount. */
function takeOff(balance: Balance, amount: Cents, parts: readonly (keyof Balance)[]): [Balance, rest: Cents] {
  const after = { ...balance };
  let rest = amount;
  for (const part of parts) {
    const taken = Math.min(rest, after[part]);
    after[part] -= taken;
    rest -= taken;
  }
  return [after, rest];
}

const effects: Record<EntryType, (balance: Balance, amount: Cents) => Balance> = {
  payout: (balance, amount) => ({ ...balance, capital: balance.capital + amount }),
  receipt: (balance, amount) => {
    const [after, rest] = takeOff(balance, amount, [...debts, 'writtenOff']);
    return { ...after, surplus: after.surplus + rest };
  },
  // A backdated receipt can leave less owing than was written off. The excess is dropped, so that it never becomes a
  // surplus for the contractor.
  writeOff: (balance, amount) => {
    const [after, unneeded] = takeOff(balance, amount, debts);
    return { ...after, writtenOff: after.writtenOff + amount - unneeded };
  },
  surplusPaid: (balance, amount) => {
    const [after, rest] = takeOff(balance, amount, ['surplus']);
    return { ...after, overpaid: after.overpaid + rest };
  },
};

function inLedgerOrder(a: Entry, b: Entry): number {
  const byType = entryTypes.indexOf(a.type) - entryTypes.indexOf(b.type);
  return a.date.localeCompare(b.date) || byType || a.amount - b.amount || a.id.localeCompare(b.id);
}

export function balanceAfter(postings: readonly Posting[]): Balance {
  return postings.at(-1)?.after ?? NOTHING;
}

/** The part of a receipt that went against an amount written off. */
export function recoveryIn({ type, before, after }: Posting): Cents {
  return type === 'receipt' ? before.writtenOff - after.writtenOff : 0;
}

/** The interest from the latest posting to `date`. Unpaid interest stops at the capital outstanding (in duplum). */
function interestTo(date: string, postings: readonly Posting[], price: Price): Posting[] {
  const last = postings.at(-1);
  if (!last) return [];
  const before = last.after;
  const days = daysBetween(last.date, date);
  const amount = Math.min(interestOn(before.capital, price.annualRatePercent, days), before.capital - before.interest);
  if (amount <= 0) return [];
  const after = { ...before, interest: before.interest + amount, totalInterest: before.totalInterest + amount };
  return [{ type: 'interest', date, amount, days, before, after }];
}

/** Recalculates the whole ledger from its entries, so that the order in which they were recorded never matters. */
export function post(entries: readonly Entry[], price: Price, asAt: string): Posting[] {
  const postings: Posting[] = [];
  for (const { id, date, type, amount } of entries.filter((entry) => entry.date <= asAt).sort(inLedgerOrder)) {
    postings.push(...interestTo(date, postings, price));
    const before = balanceAfter(postings);
    const after = effects[type](before, amount);
    const applied = type === 'writeOff' ? after.writtenOff - before.writtenOff : amount;
    postings.push({ type, date, amount: applied, entryId: id, before, after });
    if (type === 'payout' && after.totalFees < price.fees) {
      const charged = { ...after, fees: price.fees, totalFees: price.fees };
      postings.push({ type: 'fees', date, amount: price.fees, before: after, after: charged });
    }
  }
  return [...postings, ...interestTo(asAt, postings, price)];
}
