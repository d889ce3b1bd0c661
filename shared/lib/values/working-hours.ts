import { addWorkingDays, isWorkingDay } from './calendar.ts';
import { addDays, addSeconds, dateAt, instantOn } from './dates.ts';

export interface WorkingCalendar {
  /** Whole hours in Johannesburg. */
  workingHours: { from: number; to: number };
  holidays: readonly string[];
}

const HOUR_MS = 3_600_000;

export function hoursADay({ workingHours }: Pick<WorkingCalendar, 'workingHours'>): number {
  return workingHours.to - workingHours.from;
}

/** The instant itself if the office is open then, and otherwise when it next opens. */
export function nextWorkingInstant(instant: string, { workingHours, holidays }: WorkingCalendar): string {
  const date = dateAt(instant);
  if (!isWorkingDay(date, holidays) || instant >= instantOn(date, workingHours.to))
    return instantOn(addWorkingDays(date, 1, holidays), workingHours.from);
  const opening = instantOn(date, workingHours.from);
  return instant < opening ? opening : instant;
}

/** Work that ends as the office closes is due that day, not the next morning. */
export function addWorkingHours(start: string, hours: number, calendar: WorkingCalendar): string {
  let at = start;
  for (let left = Math.round(hours * HOUR_MS); left > 0; ) {
    at = nextWorkingInstant(at, calendar);
    const spent = Math.min(left, Date.parse(instantOn(dateAt(at), calendar.workingHours.to)) - Date.parse(at));
    at = addSeconds(at, spent / 1000);
    left -= spent;
  }
  return at;
}

export function workingHoursBetween(from: string, to: string, { workingHours, holidays }: WorkingCalendar): number {
  let total = 0;
  for (let date = dateAt(from); date <= dateAt(to); date = addDays(date, 1)) {
    if (!isWorkingDay(date, holidays)) continue;
    const start = Math.max(Date.parse(from), Date.parse(instantOn(date, workingHours.from)));
    const end = Math.min(Date.parse(to), Date.parse(instantOn(date, workingHours.to)));
    total += Math.max(0, end - start);
  }
  return total / HOUR_MS;
}
