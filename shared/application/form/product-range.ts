import { isKeyOf } from '#shared/lib/objects.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import { formatMoney, toCents, typedCents } from '#shared/lib/values/money.ts';
import type { OfferedProduct } from '#shared/products/routes.ts';
import type { Asking } from '#shared/project/schemas.ts';
import { applicationTypes } from './application-form.ts';

export interface Order {
  applicationType: string;
  fundingAmount: string;
}

type Served = Pick<Asking, 'name' | 'serves'>;

/** "a purchase order or an invoice" */
function kindsServed({ serves }: Served): string {
  const kinds = serves.applicationTypes.map((kind) =>
    isKeyOf(applicationTypes, kind) ? applicationTypes[kind] : kind,
  );
  return kinds.join(' or ').toLowerCase();
}

/** Why the product is not for this order. A question that has no answer yet is not held against it. */
export function rangeFaults(product: Served, { applicationType, fundingAmount }: Order): Fault[] {
  const { name, serves } = product;
  const faults: Fault[] = [];
  if (applicationType && serves.applicationTypes.length > 0 && !serves.applicationTypes.includes(applicationType))
    faults.push({ field: 'applicationType', message: `${name} is only for ${kindsServed(product)}.` });
  if (serves.upTo !== null && typedCents(fundingAmount) > toCents(serves.upTo))
    faults.push({ field: 'fundingAmount', message: `${name} funds up to ${formatMoney(serves.upTo)}.` });
  return faults;
}

/** Of the products that serve the order, the one with the lowest limit, then the fewest kinds of order, then the quickest. */
export function productFor(offered: readonly OfferedProduct[], order: Order): OfferedProduct | undefined {
  const limit = ({ serves }: Served): number => (serves.upTo === null ? Number.MAX_SAFE_INTEGER : toCents(serves.upTo));
  const kinds = ({ serves }: Served): number => serves.applicationTypes.length || Object.keys(applicationTypes).length;
  return offered
    .filter((product) => rangeFaults(product, order).length === 0)
    .sort((a, b) => limit(a) - limit(b) || kinds(a) - kinds(b) || a.hoursToOffer - b.hoursToOffer)[0];
}
