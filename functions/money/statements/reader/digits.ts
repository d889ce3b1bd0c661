import { type Cents, readMoney, toCents } from '#shared/lib/values/money.ts';

/** What the rest of a file shows about the way that it writes numbers. */
export interface Notation {
  hasDecimalComma: boolean;
  hasDecimalPoint: boolean;
  /** A running balance will expose a number that was rounded. */
  isChecked: boolean;
}

export const NOT_AN_AMOUNT = 'is not an amount in rands and cents.';

/** Drops zeros past the cents, and the noise that floating point leaves in a spreadsheet's sums. */
function withoutNoise(digits: string): string {
  const [, whole, fraction] = /^(\d+)[.,](\d{7,})$/.exec(digits) ?? [];
  const value = Number(`${whole}.${fraction}`);
  if (Math.abs(value - Number(value.toFixed(2))) < 1e-5) return value.toFixed(2);
  return /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(digits) ? digits : digits.replace(/([.,]\d\d)0+$/, '$1');
}

function plainCents(digits: string): Cents | string {
  const reading = readMoney(withoutNoise(digits));
  if (reading.ok) return toCents(reading.value);
  return /^\d+[.,]\d{3,}$/.test(digits) ? 'has fractions of a cent.' : NOT_AN_AMOUNT;
}

/** A spreadsheet writes 1.17E+06 when a column is narrow, and the digits that it leaves out are lost. */
function scientificCents(digits: string, { isChecked }: Notation): Cents | string {
  const [, fraction = '', exponent] = /^\d(?:[.,](\d+))?e(.+)$/.exec(digits) ?? [];
  const value = Number(digits.replace(',', '.'));
  if (exponent === undefined) return NOT_AN_AMOUNT;
  const isWhole = value === 0 || fraction.length - Number(exponent) >= (isChecked ? 0 : 2);
  return isWhole ? plainCents(value.toFixed(8)) : 'was shortened by a spreadsheet. Export the statement again.';
}

/** The cents in unsigned digits, or the end of a sentence that says what is wrong with them. */
export function centsIn(digits: string, notation: Notation): Cents | string {
  if (digits.includes('e')) return scientificCents(digits, notation);
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (!mark) return plainCents(digits);
  const { hasDecimalComma, hasDecimalPoint } = notation;
  const isThousands = mark === ',' ? !hasDecimalComma : hasDecimalComma && !hasDecimalPoint;
  return isThousands ? plainCents(digits.replace(mark, '')) : 'could be thousands or decimals. Give it two decimals.';
}
