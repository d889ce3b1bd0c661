import type { Clock } from '#infra/local/clock.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import { nextWorkingInstant } from '#shared/lib/values/working-hours.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { usualHours, usualPlan } from '#shared/products/longest-chain.ts';
import { type PlanTask, tasksBefore } from '#shared/products/plan.ts';
import { type PlanName, shippedPlans } from '#shared/products/shipped-plans.ts';
import type { TaskKey } from '#shared/project/task-table.ts';

const TICK_SECONDS = 300;
const TICKS_AN_HOUR = 12;
const SECONDS_A_DAY = 86_400;

/** The demo's people do the tasks one after another, so each takes this share of its target. */
const PACE: Readonly<Record<PlanName, number>> = { standard: 1, express: 0.55, sideBySide: 0.4 };

function workingTicksBefore(instant: string, ticks: number): string {
  let at = instant;
  for (let left = ticks; left > 0; ) {
    at = addSeconds(at, -TICK_SECONDS);
    if (nextWorkingInstant(at, defaultSettings) === at) left -= 1;
  }
  return at;
}

/** Keeps the clock of a project on a shorter product. It counts back from the arrival, so nothing lies in the future. */
export class ProductTimetable {
  readonly #leftAt = new Map<TaskKey, string>();

  constructor(
    readonly clock: Clock,
    product: PlanName,
    target: TaskKey,
    daysAgo: number,
  ) {
    const plan = usualPlan(shippedPlans[product]);
    const path = plan.filter(({ task }) => tasksBefore(plan, target).has(task));
    // While other tasks stay open, the project's stage dates from an earlier moment, which must still be today.
    const isAmongOthers = plan
      .slice(
        0,
        plan.findIndex(({ task }) => task === target),
      )
      .some((row) => !path.includes(row));
    const ticksFor = (row: PlanTask): number =>
      Math.round(usualHours(row, defaultSettings) * PACE[product] * TICKS_AN_HOUR);
    let at = addSeconds(clock.now().toISOString(), -daysAgo * SECONDS_A_DAY - 4 * TICK_SECONDS);
    for (const row of path.reverse()) {
      this.#leftAt.set(row.task, at);
      at = addSeconds(isAmongOthers ? at : workingTicksBefore(at, ticksFor(row)), -TICK_SECONDS);
    }
    clock.set(at);
  }

  leave(task: TaskKey): void {
    const at = this.#leftAt.get(task);
    if (at && at > this.clock.now().toISOString()) this.clock.set(at);
  }
}
