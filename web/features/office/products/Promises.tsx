import type { ReactNode } from 'react';
import { hoursADay } from '#shared/lib/values/working-hours.ts';
import { countOf } from '#shared/office/products/differences.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { promisesOf } from '#shared/products/longest-chain.ts';
import type { Plan } from '#shared/products/plan.ts';
import { Figures } from '#web/ui/Facts.tsx';

const TWO_DAYS = 2;

export function describeHours(hours: number, settings: Settings): string {
  const days = hours / hoursADay(settings);
  return days < TWO_DAYS ? countOf(Number(hours.toFixed(2)), 'hour') : countOf(Number(days.toFixed(1)), 'day');
}

/** The working time from submission, along the plan's longest chain. */
export function Promises({ plan, settings }: { plan: Plan; settings: Settings }): ReactNode {
  const { offer, payment } = promisesOf(plan, settings);
  return (
    <Figures
      rows={[
        ['Working time to the offer', describeHours(offer.hours, settings)],
        ['To payment', describeHours(payment.hours, settings)],
      ]}
    />
  );
}
