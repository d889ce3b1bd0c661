import { cellAt, faultIn, quoted, type Row } from '#functions/platform/spreadsheets/rows.ts';
import { amountsIn, headedAs } from './columns.ts';
import type { Layout } from './layout.ts';

/** Which account a table is about, and which of its rows are rands that the bank has booked. */

const ACCOUNT = /\b(?:account|acc|rekening) ?(?:number|no|nr|nommer)?[ .:]*(\d{7,13})(?![\de]|[.,]\d*[1-9e])/i;
const CURRENCY = /^(?:currency|geldeenheid)[ :]*([a-z]{3})\b/i;
const FOREIGN = new RegExp(`\\b(?!ZAR)(${Intl.supportedValuesOf('currency').join('|')})\\b|[$€£]`);
const PENDING = /\b(pending|processing|in progress|scheduled|authori[sz]ed|uncleared|on hold|hangende?)\b/i;
const FAILED = /\b(fail(ed|ure)|declined|rejected|cancell?ed|unsuccessful|void(ed)?|expired|misluk)\b/i;
const PENDING_TAG = /[([]pending[)\]]/i;
const MARK = /[([](pending|failed|declined)[)\]]|^(pending|failed|declined)( transactions?| items)?( ?:| -|$)/i;
const BOOKED =
  /^(|-|ok|done|paid|received|complete(d)?|success(ful)?|posted|book(ed)?|cleared|settled|processed|confirmed|final|(un|not )?(reconciled|matched)|voltooi|suksesvol)$/i;

function textOf(cells: readonly string[]): string {
  return cells.filter(Boolean).join(' ').slice(0, 200);
}

/** Where a person chose the columns, a heading above the lines still counts. */
function headingsOf({ headings, titles }: Layout): Row {
  return headings ?? titles.findLast(({ cells }) => cells.filter(Boolean).length > 2) ?? { number: 0, cells: [] };
}

export function assertInRands(layout: Layout, movements: readonly Row[]): void {
  const refuse = (row: Row, what: string, currency = ''): void => {
    if (/^(|-|r|zar\b.*|(south african )?rands?|710)$/i.test(currency)) return;
    throw faultIn(row, `${what} in ${currency.slice(0, 20)}, and the ledger is in rands. Import only rands.`);
  };
  const headings = headingsOf(layout);
  // Where the headings are unknown, a currency's code shows its column.
  const coded = movements[0]?.cells.findIndex((cell) => !layout.headings && /^(ZAR|USD|EUR|GBP)$/.test(cell));
  const [column = coded] = headedAs(headings.cells)('currency');
  for (const row of layout.titles)
    refuse(row, 'this statement is', CURRENCY.exec(textOf(row.cells))?.[1]?.toUpperCase());
  refuse(headings, 'the amounts are', FOREIGN.exec(amountsIn(headings, layout.columns).join())?.[0]);
  for (const row of movements) refuse(row, 'this amount is', cellAt(row, column));
}

/** A spreadsheet takes an account's number for an amount, and may group it in thousands. */
function ungrouped(cell: string): string {
  return cell.replace(/^\d{1,3}([ ,.]\d{3}){2,}(?!\d)/, (digits) => digits.replace(/\D/g, ''));
}

/** The account's number, or empty if the file doesn't give it or a spreadsheet has shortened it. */
export function accountOf({ titles, columns }: Layout, movements: readonly Row[]): string {
  const accountIn = (row: Row): string | undefined =>
    /^(\d{7,13})(?:[.,]0+)?$/.exec(ungrouped(cellAt(row, columns.account)).replaceAll(' ', ''))?.[1];
  const account = movements.map(accountIn).find(Boolean);
  const other = movements.find((row) => accountIn(row) && Number(accountIn(row)) !== Number(account));
  if (other) throw faultIn(other, 'a second account starts here. Import one account at a time.');
  return account ?? titles.map(({ cells }) => ACCOUNT.exec(textOf(cells.map(ungrouped)))?.[1]).find(Boolean) ?? '';
}

/** The rows that the bank marks as pending or failed: by a status, in the text, or by the section that they are in. */
export function unbookedRows(layout: Layout, movements: ReadonlySet<Row>): Map<Row, 'pending' | 'failed'> {
  const [column] = headedAs(headingsOf(layout).cells)('status');
  const unbooked = new Map<Row, 'pending' | 'failed'>();
  let section = '';
  for (const row of [...layout.titles, ...layout.body]) {
    if (row.cells.filter(Boolean).length === 1 && /transa|items|^pending/i.test(textOf(row.cells)))
      section = textOf(row.cells);
    if (!movements.has(row)) continue;
    const [status, hasBalance] = [cellAt(row, column), cellAt(row, layout.columns.balance) !== ''];
    // A payer can type these words too, so most count only on a row that has no balance.
    const marks = [section, ...row.cells].map((cell) => (hasBalance ? PENDING_TAG : MARK).exec(cell)?.[0]);
    const words = [status, ...marks].join();
    if (FAILED.test(words) || PENDING.test(words)) unbooked.set(row, FAILED.test(words) ? 'failed' : 'pending');
    else if (!hasBalance && !BOOKED.test(status)) {
      throw faultIn(row, `the status ${quoted(status)} does not say if the money moved. Make it Completed or Failed.`);
    }
  }
  return unbooked;
}
