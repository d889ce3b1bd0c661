import type { Refusal } from '#shared/lib/refusal.ts';
import { daysBetween, formatDate, realDate } from '#shared/lib/values/dates.ts';
import type { DateOrder } from '#shared/money/statements/schemas.ts';
import { type DateReadings, readingsOf } from './dates.ts';
import { cellAt, faultIn, quoted, type Row } from './rows.ts';

/** A date such as 02/11/26 means nothing alone, so the whole column decides how it is read. */

interface Dated {
  row: Row;
  cell: string;
  readings: DateReadings;
}

export interface DateHints {
  /** What a person has said comes first. */
  order?: DateOrder;
  today?: string;
}

const YEAR = 366;
const QUARTER = 92;
/** A bank dates a weekend's or a holiday's lines on the next working day. */
const DAYS_AHEAD = 7;
/** A two-digit year that comes out earlier than this is more likely to be a day. */
const EARLIEST_LIKELY = '2015';

function under(order: DateOrder, column: readonly Dated[]): string[] | undefined {
  const dates = column.flatMap(({ readings }) => readings[order] ?? []);
  return dates.length === column.length ? dates : undefined;
}

function spanOf(dates: readonly string[]): number {
  const sorted = dates.toSorted();
  return sorted.length === 0 ? 0 : daysBetween(sorted[0] ?? '', sorted.at(-1) ?? '');
}

function isInOrder(dates: readonly string[]): boolean {
  const sorted = dates.toSorted().join();
  return sorted === dates.join() || sorted === dates.toReversed().join();
}

function inDoubt(column: readonly Dated[], dates: readonly string[], rival: readonly string[]): Refusal | undefined {
  const index = dates.findIndex((date, at) => date !== rival[at]);
  const dated = column[index];
  if (!dated) return undefined;
  const either = `${formatDate(dates[index] ?? '')} or ${formatDate(rival[index] ?? '')}`;
  const cause = `the date ${quoted(dated.cell)} could be ${either}. Say which comes first, or export the statement again.`;
  return faultIn(dated.row, cause, 'dateOrder');
}

function isMoreLikely(rival: readonly string[], dates: readonly string[]): boolean {
  const [rivalSpan, span] = [spanOf(rival), spanOf(dates)];
  return rivalSpan * 10 < span || (rivalSpan < span && isInOrder(rival) && !isInOrder(dates));
}

function swapped(date: string): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return realDate(year, day, month) ?? date;
}

/** A spreadsheet set to another country swaps the day and month where it can, and leaves the other dates as text. */
function halfConverted(column: readonly Dated[], dates: readonly string[]): Refusal | undefined {
  const restored = dates.map(swapped);
  return spanOf(restored) * 2 < spanOf(dates) ? inDoubt(column, dates, restored) : undefined;
}

function isYearFirst({ cell }: Dated): boolean {
  return /^\d{4}\D|^\d{5}$/.test(cell);
}

/** The days since the newest date, which are below zero if it is still to come. */
function ageOf(dates: readonly string[], today: string): number {
  return daysBetween(dates.toSorted().at(-1) ?? today, today);
}

/** One day's lines have no span to judge by, but a statement is seldom old and never from the future. */
function yearFirstByAge(
  dayFirst: readonly string[],
  yearFirst: readonly string[],
  today: string,
): 'sure' | 'maybe' | 'no' {
  const [age, rivalAge] = [ageOf(dayFirst, today), ageOf(yearFirst, today)];
  const isRivalPossible = rivalAge >= -DAYS_AHEAD && spanOf(yearFirst) <= Math.max(YEAR, spanOf(dayFirst));
  if (!isRivalPossible) return 'no';
  if (age < -DAYS_AHEAD) return rivalAge <= YEAR ? 'sure' : 'maybe';
  return age > QUARTER && rivalAge < age ? 'maybe' : 'no';
}

function dayFirstUnlessInDoubt(column: readonly Dated[], dates: string[], today?: string): string[] {
  const monthFirst = under('monthFirst', column);
  const yearFirst = under('yearFirst', column);
  if (yearFirst && spanOf(dates) > 2 * YEAR && spanOf(yearFirst) <= YEAR) return yearFirst;
  const byAge = yearFirst && today ? yearFirstByAge(dates, yearFirst, today) : 'no';
  if (yearFirst && byAge === 'sure') return yearFirst;
  const isUnlikely = byAge === 'maybe' || dates.some((date) => date < EARLIEST_LIKELY);
  const isMixed = column.some(isYearFirst) && !column.every(isYearFirst);
  const doubt =
    (monthFirst && isMoreLikely(monthFirst, dates) && inDoubt(column, dates, monthFirst)) ||
    (yearFirst && (isUnlikely || isMoreLikely(yearFirst, dates)) && inDoubt(column, dates, yearFirst)) ||
    (isMixed && halfConverted(column, dates));
  if (doubt) throw doubt;
  return dates;
}

function notADate({ row, cell, readings }: Dated): Refusal {
  if (cell === '') return faultIn(row, 'it has an amount but no date.');
  if (/^\d\d?[-/ ]?([a-z]{3,9}|\d\d)$/i.test(cell)) return faultIn(row, `the date ${quoted(cell)} has no year.`);
  if (!readings.dayFirst && !readings.monthFirst) return faultIn(row, `${quoted(cell)} is not a date.`);
  return faultIn(row, `the date ${quoted(cell)} has its day and month in another order than the others.`, 'dateOrder');
}

/** One date a row. Day first is the rule; month first is taken only where a date such as 11/30/2026 proves it. */
export function readDates(rows: readonly Row[], index: number, { order, today }: DateHints): string[] {
  const column = rows.map((row) => ({ row, cell: cellAt(row, index), readings: readingsOf(cellAt(row, index)) }));
  const dates = under(order ?? 'dayFirst', column);
  if (dates) return order ? dates : dayFirstUnlessInDoubt(column, dates, today);

  const monthFirst = order ? undefined : under('monthFirst', column);
  if (monthFirst && isInOrder(monthFirst)) {
    const doubt = halfConverted(column, monthFirst);
    if (doubt) throw doubt;
    return monthFirst;
  }
  const unread = column.filter(({ readings }) => !readings[order ?? 'dayFirst']);
  throw notADate(
    unread.reduce((worst, each) => (worst.readings.monthFirst && !each.readings.monthFirst ? each : worst)),
  );
}
