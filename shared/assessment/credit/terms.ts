import { type SpecialPrices, specialPriceFields } from '#shared/application/quote/special-prices.ts';
import type { Records } from '#shared/engine/records.ts';
import { keysOf, recordOf } from '#shared/lib/objects.ts';
import type { Project } from '#shared/project/model.ts';
import { currentPaper } from './mandate.ts';

export interface CreditTerms {
  /** It was approved with the paper, so it needs no ruling of its own. */
  price: SpecialPrices & { specialPriceReason: string };
  facility: { limit: string; until: string } | null;
}

export function hasSpecialPrice(paper: Records['creditPaper']): boolean {
  return keysOf(specialPriceFields).some((name) => paper[name] !== '');
}

/** What an approved credit paper settles, beyond the resolution's amount and conditions. */
export function creditTerms({ records }: Project): CreditTerms | undefined {
  const { creditPaper, resolution, ballot } = records;
  if (!currentPaper(records) || !resolution.approvedAmount) return undefined;
  const { facilityLimit: limit, facilityUntil: until, specialPriceReason } = creditPaper;
  // A committee that lends less than was recommended has not agreed to lend more later.
  const isCut = resolution.approvedAmount !== ballot.motion?.amount;
  return {
    price: { ...recordOf(keysOf(specialPriceFields), (name) => creditPaper[name]), specialPriceReason },
    facility: limit && !isCut ? { limit, until } : null,
  };
}
