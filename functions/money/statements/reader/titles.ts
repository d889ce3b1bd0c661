import type { Layout } from './layout.ts';
import { cellAt, faultIn, type Row } from './rows.ts';

/** What a statement says about itself. */

const ACCOUNT = /\b(?:account|acc|rekening) ?(?:number|no|nr|nommer)?[ .:]*(\d{7,13})(?![\de]|[.,]\d*[1-9e])/i;
const CURRENCY = /^(?:currency|geldeenheid)[ :]*([a-z]{3})\b/i;

function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(' ').slice(0, 200);
}

export function assertInRands(titles: readonly Row[]): void {
  for (const row of titles) {
    const currency = CURRENCY.exec(textOf(row))?.[1]?.toUpperCase() ?? 'ZAR';
    if (currency !== 'ZAR') throw faultIn(row, `this statement is in ${currency}, and the ledger is in rands.`);
  }
}

/** The account's number, or empty if the file doesn't give it or a spreadsheet has shortened it. */
export function accountOf({ titles, columns }: Layout, movements: readonly Row[]): string {
  const named = movements.flatMap((row) => {
    const account = /^(\d{7,13})(?:[.,]0+)?$/.exec(cellAt(row, columns.account).replaceAll(' ', ''))?.[1];
    return account ? [{ row, account }] : [];
  });
  const other = named.find(({ account }) => Number(account) !== Number(named[0]?.account));
  if (other) throw faultIn(other.row, 'a second account starts here. Import one account at a time.');
  return named[0]?.account ?? titles.map((row) => ACCOUNT.exec(textOf(row))?.[1]).find(Boolean) ?? '';
}
