import type { Clock } from '#infra/local/clock.ts';
import { isWorkingDay } from '#shared/lib/values/calendar.ts';
import { addDays, addSeconds, dateAt, instantOn } from '#shared/lib/values/dates.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { raisedFrom, straightPath } from '#shared/project/paths.ts';
import type { Stage } from '#shared/project/stages.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';

const OPENING_HOUR = 8;
const SECONDS_A_STAGE = 9 * 60;

/** The working days that the demo's slow stages take at best. A project takes up to two more. */
const SLOW: Partial<Record<Stage, number>> = {
  AWAITINGFICA: 3,
  AWAITINGVETTING: 6,
  AWAITINGTEC: 2,
  AWAITINGCIC: 4,
  AWAITINGPROPOSALACCEPTANCE: 1,
  SIGNCONTRACTS: 2,
};

/** The latest working day that is at least `count` working days before `date`. */
function workingDayBefore(date: string, count: number): string {
  if (!isWorkingDay(date, defaultSettings.holidays)) return workingDayBefore(addDays(date, -1), count);
  return count === 0 ? date : workingDayBefore(addDays(date, -1), count - 1);
}

/** Keeps one project's clock, in office hours. It counts back from the arrival, so that nothing lies in the future. */
export class Timetable {
  readonly #path: readonly TaskKey[];
  readonly #arrival: string;

  constructor(
    readonly clock: Clock,
    readonly number: number,
    stage: Stage,
    daysAgo: number,
  ) {
    const last = raisedFrom(stage) ?? (stage === 'PROPOSALREJECTED' ? 'AWAITINGPROPOSALACCEPTANCE' : stage);
    this.#path = straightPath.slice(0, straightPath.indexOf(last));
    this.#arrival = addDays(dateAt(clock.now().toISOString()), -daysAgo);
    this.#setBefore(0);
  }

  #daysAt(task: TaskKey): number {
    const { stage } = taskOf(task);
    const luck = this.number + straightPath.indexOf(stage);
    const slow = SLOW[stage];
    return slow === undefined ? Number(luck % 3 === 0) : slow + (luck % 3);
  }

  #setBefore(index: number): void {
    const daysLeft = this.#path.slice(index).reduce((sum, stage) => sum + this.#daysAt(stage), 0);
    const morning = instantOn(workingDayBefore(this.#arrival, daysLeft), OPENING_HOUR);
    this.clock.set(addSeconds(morning, index * SECONDS_A_STAGE));
  }

  /** An exception is ruled on where it is raised, so the clock stays as it is. */
  leave(task: TaskKey): void {
    const index = this.#path.indexOf(task);
    if (index >= 0) this.#setBefore(index + 1);
  }
}
