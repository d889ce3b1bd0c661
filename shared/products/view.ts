import { hoursADay } from '#shared/lib/values/working-hours.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { taskOf } from '#shared/project/task-table.ts';
import { askingOf } from './asking.ts';
import { promisesOf, usualHours, usualOwner, usualPlan } from './longest-chain.ts';
import { planOfProduct } from './plan-of.ts';
import type { Product } from './product.ts';
import type { OfferedProduct } from './routes.ts';

export function productView(product: Product, settings: Settings): OfferedProduct {
  const asking = askingOf(product, settings);
  const plan = planOfProduct(product);
  const { offer, payment } = promisesOf(plan, settings);
  const [orderKind = 'contract'] = product.serves.applicationTypes;
  return {
    ...asking,
    documents: [orderKind, 'company'].flatMap((list) => asking.checklists[list] ?? []),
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
