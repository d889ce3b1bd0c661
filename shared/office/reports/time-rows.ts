import { hoursADay } from '#shared/lib/values/working-hours.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { promisesOf } from '#shared/products/longest-chain.ts';
import { planOfProduct } from '#shared/products/plan-of.ts';
import { standardProduct } from '#shared/products/shipped-products.ts';
import { hoursOf } from '#shared/products/targets.ts';
import { taskKeys, taskOf } from '#shared/project/task-table.ts';
import { targetOf, visitsRowOf } from './history-facts.ts';
import type { ReportRow } from './table.ts';
import { amountIn, type Tallies } from './tallies.ts';

/** The rows of the dashboards about time. Each figure is in working days, to a tenth. */

function averageOf(days: number, count: number): number | null {
  return count === 0 ? null : Math.round((10 * days) / count) / 10;
}

export function stageRows(tallies: Tallies, { settings }: { settings: Settings }): ReportRow[] {
  const day = hoursADay(settings);
  return settings.products.flatMap((product) =>
    taskKeys.flatMap((task) => {
      const key = visitsRowOf(product, task);
      const of = (measure: 'count' | 'days' | 'minutes' | 'late'): number => amountIn(tallies, 'visits', measure, key);
      const visits = of('count');
      if (visits === 0) return [];
      const label = taskOf(task).label + (product.key === standardProduct.key ? '' : ` (${product.name})`);
      const average = averageOf(of('days') + of('minutes') / 60 / day, visits);
      const target = averageOf(hoursOf(targetOf(product, task, settings), settings) / day, 1);
      return [{ key, values: { label, average, target, visits, late: of('late') } }];
    }),
  );
}

export function turnaroundRows(tallies: Tallies, { settings }: { settings: Settings }): ReportRow[] {
  const day = hoursADay(settings);
  return settings.products.flatMap((product) => {
    const { key, name } = product;
    const offers = amountIn(tallies, 'turnaround', 'offers', key);
    const payments = amountIn(tallies, 'turnaround', 'payments', key);
    if (offers === 0) return [];
    const promised = promisesOf(planOfProduct(product), settings);
    const values = {
      label: name,
      toOffer: averageOf(amountIn(tallies, 'turnaround', 'minutesToOffer', key) / 60 / day, offers),
      offerTarget: averageOf(promised.offer.hours / day, 1),
      toPayment: averageOf(amountIn(tallies, 'turnaround', 'minutesToPayment', key) / 60 / day, payments),
      paymentTarget: averageOf(promised.payment.hours / day, 1),
      offers,
      payments,
    };
    return [{ key, values }];
  });
}
