import { expect, test } from 'vitest';
import { addWorkingDays, publicHolidays, workingDaysBetween } from '#shared/lib/values/calendar.ts';
import { addMonths, dateAt } from '#shared/lib/values/dates.ts';

const oneOffs = ['2021-11-01', '2022-12-27', '2023-12-15', '2024-05-29', '2026-11-04'];
const everyYear = ['01-01', '03-21', '04-27', '05-01', '06-16', '08-09', '09-24', '12-16', '12-25', '12-26'];

test.each([
  [2021, '03-22 04-02 04-05 11-01 12-27'],
  [2022, '04-15 04-18 05-02 12-27'],
  [2023, '01-02 04-07 04-10 09-25 12-15'],
  [2024, '03-29 04-01 05-29 06-17'],
  [2025, '04-18 04-21 04-28'],
  [2026, '04-03 04-06 08-10 11-04'],
  [2027, '03-22 03-26 03-29 12-27'],
  [2028, '04-14 04-17 09-25'],
])('%i has the fixed holidays and %s', (year, others) => {
  const days = [...everyYear, ...others.split(' ')].sort();
  expect(publicHolidays(year, oneOffs)).toEqual(days.map((day) => `${year}-${day}`));
});

test.each([
  ['2026-04-02', 1, '2026-04-07'],
  ['2026-08-07', 1, '2026-08-11'],
  ['2026-11-03', 1, '2026-11-05'],
  ['2026-12-24', 1, '2026-12-28'],
  ['2027-12-23', 2, '2027-12-28'],
  ['2022-12-23', 1, '2022-12-28'],
])('%s and %i working days is %s', (start, days, end) => {
  expect(addWorkingDays(start, days, oneOffs)).toBe(end);
  expect(workingDaysBetween(start, end, oneOffs)).toBe(days);
});

test("the day turns at Johannesburg's midnight", () => {
  expect(['2026-02-28T21:59:59Z', '2026-02-28T22:00:00Z'].map(dateAt)).toEqual(['2026-02-28', '2026-03-01']);
});

test('three months after 30 November is the end of February', () => {
  expect(['2026-11-30', '2027-11-30'].map((date) => addMonths(date, 3))).toEqual(['2027-02-28', '2028-02-29']);
});
