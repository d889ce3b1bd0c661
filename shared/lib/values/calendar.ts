import { addDays } from './dates.ts';

const FIXED_HOLIDAYS = ['01-01', '03-21', '04-27', '05-01', '06-16', '08-09', '09-24', '12-16', '12-25', '12-26'];
const SUNDAY = 0;
const SATURDAY = 6;

function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}

/** The Gregorian computus, in Gauss's form as corrected by Lichtenberg. */
function easterSunday(year: number): string {
  const century = Math.floor(year / 100);
  const leapCorrection = Math.floor((3 * century + 3) / 4);
  const moonShift = 15 + leapCorrection - Math.floor((8 * century + 13) / 25);
  const moonSeed = (19 * (year % 19) + moonShift) % 30;
  const fullMoon = 21 + moonSeed - Math.floor((moonSeed + Math.floor((year % 19) / 11)) / 29);
  const firstSunday = 7 - ((year + Math.floor(year / 4) + 2 - leapCorrection) % 7);
  const dayOfMarch = fullMoon + 7 - ((fullMoon - firstSunday) % 7);
  return addDays(`${year}-03-01`, dayOfMarch - 1);
}

const statutoryByYear = new Map<number, string[]>();

/** Deadlines ask about many days of one year, so each year is worked out once. */
function statutoryHolidays(year: number): string[] {
  const known = statutoryByYear.get(year);
  if (known) return known;
  const easter = easterSunday(year);
  const yearly = [...FIXED_HOLIDAYS.map((day) => `${year}-${day}`), addDays(easter, -2), addDays(easter, 1)];
  const mondays = yearly.filter((date) => weekdayOf(date) === SUNDAY).map((date) => addDays(date, 1));
  statutoryByYear.set(year, [...yearly, ...mondays]);
  return [...yearly, ...mondays];
}

/** South Africa's public holidays. `oneOffs` are those that the President declares, which are a setting. */
export function publicHolidays(year: number, oneOffs: readonly string[]): string[] {
  const declared = oneOffs.filter((date) => date.startsWith(`${year}-`));
  return [...new Set([...statutoryHolidays(year), ...declared])].sort();
}

export function isWorkingDay(date: string, oneOffs: readonly string[]): boolean {
  const weekday = weekdayOf(date);
  if (weekday === SATURDAY || weekday === SUNDAY) return false;
  return !statutoryHolidays(Number(date.slice(0, 4))).includes(date) && !oneOffs.includes(date);
}

/** The start day is not counted. */
export function addWorkingDays(start: string, days: number, oneOffs: readonly string[]): string {
  let date = start;
  for (let left = days; left > 0; ) {
    date = addDays(date, 1);
    if (isWorkingDay(date, oneOffs)) left -= 1;
  }
  return date;
}

/** Working days after `from`, up to and including `to`. */
export function workingDaysBetween(from: string, to: string, oneOffs: readonly string[]): number {
  let count = 0;
  for (let date = addDays(from, 1); date <= to; date = addDays(date, 1)) {
    if (isWorkingDay(date, oneOffs)) count += 1;
  }
  return count;
}
