import { isKeyOf } from '#shared/lib/objects.ts';
import { hoursADay } from '#shared/lib/values/working-hours.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { taskOf } from '#shared/project/task-table.ts';
import { promisesOf, usualHours, usualOwner, usualPlan } from './longest-chain.ts';
import { planOfProduct } from './plan-of.ts';
import type { Product } from './product.ts';
import type { OfferedProduct } from './routes.ts';

export function checklistOf(
  { documents }: Product,
  { checklists }: Pick<Settings, 'checklists'>,
  name: string,
): string[] {
  if (isKeyOf(documents, name)) return documents[name] ?? [];
  return isKeyOf(checklists, name) ? checklists[name] : [];
}

export function productView(product: Product, settings: Settings): OfferedProduct {
  const { key, name, serves } = product;
  const plan = planOfProduct(product);
  const { offer, payment } = promisesOf(plan, settings);
  const [orderKind = 'contract'] = serves.applicationTypes;
  return {
    ...{ key, name, serves },
    documents: [orderKind, 'company'].flatMap((list) => checklistOf(product, settings, list)),
    plan: usualPlan(plan).map((row) => ({
      task: row.task,
      label: taskOf(row.task).label,
      owner: usualOwner(row),
      after: [...row.after],
      hours: usualHours(row, settings),
    })),
    hoursToOffer: offer.hours,
    hoursToPayment: payment.hours,
    hoursADay: hoursADay(settings),
  };
}
