import type { Cents } from '#shared/lib/values/money.ts';
import { centsIn, NOT_AN_AMOUNT, type Notation } from './digits.ts';
import { cellAt, faultIn, quoted, type Row } from './rows.ts';

export type Side = 'in' | 'out';

export interface Amount {
  /** Below zero if it has a minus, brackets or "Dr". */
  cents: Cents;
  mark?: 'sign' | 'Cr' | 'Dr';
}

const LONGEST_AMOUNT = 40;
const NOTHING = /^(?:(?:R|ZAR) ?)?[-–—]{0,3}$|^n\/a$/i;
const SHAPE = /^(\()?([-+])?(\d[\d.,' ]*(?:e[-+]\d\d?)?|[.,]\d+)([-+])?(\))?(cr|ct|kt|c|dr|dt|db|d)?\.?$/;

/** A phrase counts by its last word, because a "credit card purchase" is no credit. */
const SIDES: Readonly<Record<Side, RegExp>> = {
  in: /^(c|cr|crd|crdt|cred|ct|k|kr|kt|([a-z]+[ -]){0,2}(credit|krediet)|deposit|deposito|in|money in|\+)\.?$/i,
  out: /^(d|dr|dt|db|dbt|dbit|deb|([a-z]+[ -]){0,2}(debit|debiet)|withdrawal|onttrekking|out|uit|money out|-)\.?$/i,
};
const UNDOING = /revers|unpaid|return|refund|cancel|reject/i;

export function sideIn(cell: string): Side | undefined {
  if (UNDOING.test(cell)) return undefined;
  if (SIDES.in.test(cell)) return 'in';
  return SIDES.out.test(cell) ? 'out' : undefined;
}

function partsOf(cell: string): { digits: string; isNegative: boolean; mark: Amount['mark'] } | undefined {
  if (cell.length > LONGEST_AMOUNT) return undefined;
  const bare = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/’/g, "'")
    .replace(/^(cr|dr) (.*)$/, '$2$1')
    .replace(/(?<![a-z])(?:zar|r)(?![a-z])/, '')
    .replace(/(?<!\d) | (?!\d)/g, '');
  const match = SHAPE.exec(bare);
  if (!match) return undefined;
  const [, opening, before, digits = '', after, closing, letters] = match;
  const side = letters ? sideIn(letters) : undefined;
  const signs = [opening && '-', before, after].filter(Boolean);
  const isNegative = signs[0] === '-' || side === 'out';
  if (Boolean(opening) !== Boolean(closing) || signs.length > 1 || (isNegative && side === 'in')) return undefined;
  const mark = side ? ({ in: 'Cr', out: 'Dr' } as const)[side] : signs[0] ? 'sign' : undefined;
  return { digits: digits.replaceAll("'", ' ').replace(/^(?=[.,])/, '0'), isNegative, mark };
}

export function isBlankAmount(cell: string): boolean {
  return NOTHING.test(cell);
}

export function looksLikeAmount(cell: string): boolean {
  return partsOf(cell) !== undefined;
}

export function notationOf(cells: readonly string[], isChecked: boolean): Notation {
  const digits = cells.map((cell) => partsOf(cell)?.digits ?? '');
  const hasDecimalComma = digits.some((each) => /,\d\d?$/.test(each));
  return { hasDecimalComma, hasDecimalPoint: digits.some((each) => /\.\d\d?$/.test(each)), isChecked };
}

function amountOrFault(cell: string, notation: Notation): Amount | string {
  const parts = partsOf(cell);
  if (!parts) return NOT_AN_AMOUNT;
  const cents = centsIn(parts.digits, notation);
  return typeof cents === 'string' ? cents : { cents: parts.isNegative ? 0 - cents : cents, mark: parts.mark };
}

/** The amount in a cell, or undefined if it holds none. */
export function amountIn(cell: string, notation: Notation): Amount | undefined {
  const amount = amountOrFault(cell, notation);
  return typeof amount === 'string' ? undefined : amount;
}

/** Undefined for an empty cell. Anything else that is not an amount is refused. */
export function readAmount(row: Row, column: number | undefined, name: string, notation: Notation): Amount | undefined {
  const cell = cellAt(row, column);
  if (isBlankAmount(cell)) return undefined;
  const amount = amountOrFault(cell, notation);
  if (typeof amount === 'string') throw faultIn(row, `the ${name} ${quoted(cell)} ${amount}`);
  return amount;
}
