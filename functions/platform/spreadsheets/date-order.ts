import { daysBetween, formatDate, realDate } from '#shared/lib/values/dates.ts';
import { type DateOrder, dateIn } from './dates.ts';
import { cellAt, faultIn, quoted, type Row } from './rows.ts';

/** A date such as 02/11/26 means nothing alone, so the whole column decides how it is read. */

export interface DateHints {
  /** What a person has said comes first. */
  dateOrder?: DateOrder;
  /** Give it where the newest date is expected to be recent. */
  today?: string;
}

type Dates = readonly string[];

const YEAR = 366;
const QUARTER = 92;
/** A weekend's or a holiday's rows may be dated on the next working day. */
const DAYS_AHEAD = 7;
/** A two-digit year that comes out earlier than this is more likely to be a day. */
const EARLIEST_LIKELY = '2015';

function spanOf(dates: Dates): number {
  const sorted = dates.toSorted();
  return sorted.length === 0 ? 0 : daysBetween(sorted[0] ?? '', sorted.at(-1) ?? '');
}

function isInOrder(dates: Dates): boolean {
  return [dates.join(), dates.toReversed().join()].includes(dates.toSorted().join());
}

function isLikelier(rival: Dates, dates: Dates): boolean {
  const [rivalSpan, span] = [spanOf(rival), spanOf(dates)];
  return rivalSpan * 10 < span || (rivalSpan < span && isInOrder(rival) && !isInOrder(dates));
}

/** A spreadsheet set to another country swaps the day and month where it can, and leaves the other dates as text. */
function unswapped(dates: Dates): Dates | undefined {
  const swap = ([year = 0, month = 0, day = 0]: number[]): string | undefined => realDate(year, day, month);
  const restored = dates.map((date) => swap(date.split('-').map(Number)) ?? date);
  return spanOf(restored) * 2 < spanOf(dates) ? restored : undefined;
}

/** Whether 26/11/30 starts with its year. One day's rows have no span to judge by, so their age counts too. */
function startsWithYear(dayFirst: Dates, yearFirst: Dates, today?: string): 'yes' | 'maybe' | 'no' {
  if (spanOf(dayFirst) > 2 * YEAR && spanOf(yearFirst) <= YEAR) return 'yes';
  const ageOf = (dates: Dates): number => (today ? daysBetween(dates.toSorted().at(-1) ?? today, today) : 0);
  const [age, rivalAge] = [ageOf(dayFirst), ageOf(yearFirst)];
  const isPossible = rivalAge >= -DAYS_AHEAD && spanOf(yearFirst) <= Math.max(YEAR, spanOf(dayFirst));
  if (isPossible && age < -DAYS_AHEAD) return rivalAge <= YEAR ? 'yes' : 'maybe';
  const isOld = (isPossible && age > QUARTER && rivalAge < age) || dayFirst.some((date) => date < EARLIEST_LIKELY);
  return isOld || isLikelier(yearFirst, dayFirst) ? 'maybe' : 'no';
}

/** One date a row. Day first is the rule; month first is taken only where a date such as 11/30/2026 proves it. */
export function readDates(rows: readonly Row[], column: number, { dateOrder, today }: DateHints): Dates {
  const cells = rows.map((row) => cellAt(row, column));
  const under = (order: DateOrder): Dates | undefined => {
    const dates = cells.flatMap((cell) => dateIn(cell, order) ?? []);
    return dates.length === cells.length ? dates : undefined;
  };
  const fault = (at: number, cause: string, field?: string): Error => faultIn(rows[at] ?? { number: 0 }, cause, field);
  const unlessInDoubt = (dates: Dates, ...rivals: (Dates | false | undefined)[]): Dates => {
    for (const rival of rivals) {
      const at = rival ? dates.findIndex((date, index) => date !== rival[index]) : -1;
      if (!rival || at < 0) continue;
      const either = `${formatDate(dates[at] ?? '')} or ${formatDate(rival[at] ?? '')}`;
      throw fault(at, `the date ${quoted(cells[at] ?? '')} could be ${either}. Say which comes first.`, 'dateOrder');
    }
    return dates;
  };

  const [dates, monthFirst, yearFirst] = [under(dateOrder ?? 'dayFirst'), under('monthFirst'), under('yearFirst')];
  if (dates && dateOrder) return dates;
  if (dates) {
    const verdict = yearFirst && startsWithYear(dates, yearFirst, today);
    if (yearFirst && verdict === 'yes') return yearFirst;
    const isMixed = new Set(cells.map((cell) => /^\d{4}\D|^\d{5}$/.test(cell))).size > 1;
    const likelier = monthFirst && isLikelier(monthFirst, dates) && monthFirst;
    return unlessInDoubt(dates, likelier, verdict === 'maybe' && yearFirst, isMixed && unswapped(dates));
  }
  if (!dateOrder && monthFirst && isInOrder(monthFirst)) return unlessInDoubt(monthFirst, unswapped(monthFirst));
  const bad = cells.findIndex((cell) => !dateIn(cell, dateOrder) && !dateIn(cell) && !dateIn(cell, 'monthFirst'));
  const at = bad >= 0 ? bad : cells.findIndex((cell) => !dateIn(cell, dateOrder));
  const cell = quoted(cells[at] ?? '');
  if (bad < 0) throw fault(at, `the date ${cell} has its day and month in another order than the others.`, 'dateOrder');
  if (/^\d\d?[-/ ]?([a-z]{3,9}|\d\d)$/i.test(cells[at] ?? '')) throw fault(at, `the date ${cell} has no year.`);
  throw fault(at, cells[at] ? `${cell} is not a date.` : 'it has an amount but no date.');
}
