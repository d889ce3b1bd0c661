import { addDays, dateAt, monthNumber, realDate } from '#shared/lib/values/dates.ts';

export type DateOrder = 'dayFirst' | 'monthFirst' | 'yearFirst';

const SPREADSHEET_EPOCH = '1899-12-30';
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|maan|dins|woens|donder|vry|son)[a-z]*\.?,? /;
const TIME = /(?:[ t]|, | at )\d\d?[:h]\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)?(?: sast)?$/;
const WITH_ZONE = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)? ?(?:z|[+-]\d\d:?\d\d)$/;

function dateOf(year: string, month: string, day: string): string | undefined {
  if (!/^(?:19|20)?\d\d$/.test(year) || !/^\d\d?$/.test(day)) return undefined;
  const number = /^\d\d?$/.test(month) ? Number(month) : monthNumber(month);
  return realDate(Number(year.padStart(4, '20')), number, Number(day));
}

function fromParts([first = '', second = '', third = '']: readonly string[], order: DateOrder): string | undefined {
  if (/^[a-z]/.test(first)) return dateOf(third, first, second);
  if (first.length === 4 || (order === 'yearFirst' && third.length < 4)) return dateOf(first, second, third);
  if (order === 'yearFirst') return undefined;
  return order === 'monthFirst' && /^\d/.test(second) ? dateOf(third, first, second) : dateOf(third, second, first);
}

/** A date without separators, or a spreadsheet's count of days. */
function fromDigits(digits: string, order: DateOrder): string | undefined {
  if (digits.length === 5) return /^20.*/.exec(addDays(SPREADSHEET_EPOCH, Number(digits)))?.[0];
  const by = (pattern: RegExp): string | undefined => fromParts(pattern.exec(digits)?.slice(1) ?? [], order);
  return by(/^(20\d\d)(\d\d)(\d\d)(?:\d{4}|\d{6})?$/) ?? by(/^(\d\d?)(\d\d)(20\d\d)$/) ?? by(/^(\d\d)(\d\d)(\d\d)$/);
}

/** What a cell means if its parts are in that order. A date that can mean only one thing means it in every order. */
export function dateIn(cell: string, order: DateOrder = 'dayFirst'): string | undefined {
  const text = cell.length > 60 ? '' : cell.toLowerCase();
  if (WITH_ZONE.test(text) && !Number.isNaN(Date.parse(cell))) return dateIn(text.slice(0, 10)) && dateAt(cell);
  const date = text.replace(WEEKDAY, '').replace(TIME, '');
  const digits = /^(\d{5})[.,]\d+$|^(\d+)(?:[.,]0+)?$/.exec(date);
  if (digits) return fromDigits(digits[1] ?? digits[2] ?? '', order);
  // A spreadsheet that takes 20261102 for a number may group it in thousands.
  if (/^20([ ,.]\d{3}){2}([.,]00?)?$/.test(date)) return fromDigits(date.replace(/\D/g, '').slice(0, 8), order);
  const parts = date.replace(/(?<=\d)(?:st|nd|rd|th|ste|de)\b(?: of)?/, '').match(/\d+|[a-z]+/g) ?? [];
  return parts.length === 3 && /^[a-z\d][-a-z\d/.,' ]*$/.test(date) ? fromParts(parts, order) : undefined;
}

export function looksLikeDate(cell: string): boolean {
  return /\d/.test(cell) && Boolean(dateIn(cell) ?? dateIn(cell, 'monthFirst') ?? dateIn(cell, 'yearFirst'));
}
