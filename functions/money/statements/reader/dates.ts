import { addDays, dateAt, monthNumber, realDate } from '#shared/lib/values/dates.ts';
import type { DateOrder } from '#shared/money/statements/schemas.ts';

/** What a cell means under each order of day, month and year. One that can mean one thing only has it under all. */
export type DateReadings = Record<DateOrder, string | undefined>;

const LONGEST_DATE = 60;
const SPREADSHEET_EPOCH = '1899-12-30';
const AFRIKAANS_MONTHS = 'januarie februarie maart april mei junie julie augustus september oktober november desember';

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|maan|dins|woens|donder|vry|son)[a-z]*\.?,? /;
const TIME = /(?:[ t]|, | at )\d\d?[:h]\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)?(?: sast)?$/;
const WITH_ZONE = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)? ?(?:z|[+-]\d\d:?\d\d)$/;

function monthOf(name: string): number {
  if (/^\d\d?$/.test(name)) return Number(name);
  if (name === 'mrt') return 3;
  const afrikaans = AFRIKAANS_MONTHS.split(' ').findIndex((month) => name.length >= 3 && month.startsWith(name));
  return monthNumber(name) || afrikaans + 1;
}

function dateOf(year: string, month: string, day: string): string | undefined {
  if (!/^(?:19|20)?\d\d$/.test(year) || !/^\d\d?$/.test(day)) return undefined;
  return realDate(Number(year.padStart(4, '20')), monthOf(month), Number(day));
}

function certain(date: string | undefined): DateReadings {
  return { dayFirst: date, monthFirst: date, yearFirst: date };
}

function fromParts([first = '', second = '', third = '']: readonly string[]): DateReadings {
  if (/^\d{4}$/.test(first)) return certain(dateOf(first, second, third));
  if (/^[a-z]/.test(first)) return certain(dateOf(third, first, second));
  const dayFirst = dateOf(third, second, first);
  return {
    dayFirst,
    monthFirst: /^[a-z]/.test(second) ? dayFirst : dateOf(third, first, second),
    yearFirst: third.length === 4 ? undefined : dateOf(first, second, third),
  };
}

/** A date without separators, or a spreadsheet's count of days. */
function fromDigits(digits: string): DateReadings {
  if (digits.length === 5) {
    const date = addDays(SPREADSHEET_EPOCH, Number(digits));
    return certain(date.startsWith('20') ? date : undefined);
  }
  const yearFirst = /^(20\d\d)(\d\d)(\d\d)(?:\d{4}|\d{6})?$/.exec(digits)?.slice(1);
  if (yearFirst && fromParts(yearFirst).dayFirst) return fromParts(yearFirst);
  return fromParts((/^(\d\d?)(\d\d)(20\d\d)$/.exec(digits) ?? /^(\d\d)(\d\d)(\d\d)$/.exec(digits))?.slice(1) ?? []);
}

export function readingsOf(cell: string): DateReadings {
  const text = cell.length > LONGEST_DATE ? '' : cell.toLowerCase();
  if (WITH_ZONE.test(text) && !Number.isNaN(Date.parse(cell))) {
    return readingsOf(text.slice(0, 10)).dayFirst ? readingsOf(dateAt(cell)) : certain(undefined);
  }
  const date = text.replace(WEEKDAY, '').replace(TIME, '');
  const digits = /^(\d{5})[.,]\d+$|^(\d+)(?:[.,]0+)?$/.exec(date);
  if (digits) return fromDigits(digits[1] ?? digits[2] ?? '');
  // A spreadsheet that takes 20261102 for a number may group it in thousands.
  if (/^20([ ,.]\d{3}){2}([.,]00?)?$/.test(date)) return fromDigits(date.replace(/\D/g, '').slice(0, 8));
  if (!/^[a-z\d][-a-z\d/.,' ]*$/.test(date)) return certain(undefined);
  const parts = date.replace(/(?<=\d)(?:st|nd|rd|th|ste|de)\b(?: of)?/, '').match(/\d+|[a-z]+/g) ?? [];
  return parts.length === 3 ? fromParts(parts) : certain(undefined);
}

export function looksLikeDate(cell: string): boolean {
  return Object.values(readingsOf(cell)).some(Boolean);
}
