import { limits } from '#shared/lib/limits.ts';
import { dateAt, realDate } from '#shared/lib/values/dates.ts';
import { fromCents } from '#shared/lib/values/money.ts';
import type { Statement, StatementLine } from '#shared/money/statements/schemas.ts';
import { amountIn } from './amounts.ts';
import { describe } from './description.ts';
import { quoted, tidy, tooManyLines, unreadable } from './rows.ts';

/**
 * OFX 1 leaves its values' tags open and OFX 2 closes them, so both read as a flat run of tags and texts.
 * The `ofx-js` package does not suit: it takes exponential time on a long tag, and rejects an empty `<MEMO>`.
 */

const TAG = /<(\/?[\w.]{1,40})(?:\s[^<>]{0,200})?\/?>([^<]*)/g;
const POSTED = /^(\d{4})-?(\d\d)-?(\d\d)(?:T?(\d\d):?(\d\d)[\d:.]*)? ?(?:\[([-+]?\d\d?(?:\.\d+)?)(?::\w*)?\])?$/;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const MONEY_OUT = ['DEBIT', 'PAYMENT', 'FEE', 'SRVCHG', 'DIRECTDEBIT', 'CHECK', 'CASH', 'REPEATPMT'];
/** Nearly always money out, but a till also refunds and a cash machine also takes deposits. */
const MOSTLY_OUT = ['POS', 'ATM'];
const EITHER_WAY = ['XFER', 'OTHER'];

type Transaction = Map<string, string>;

export function isOfx(text: string): boolean {
  return /^\s*OFXHEADER|<\??OFX[\s>]/i.test(text.slice(0, 2000));
}

function unescaped(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,4}|\d{1,5})|([a-z]{2,4}));/gi, (whole, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name.toLowerCase()] ?? whole),
  );
}

function withoutCdata(text: string): string {
  return text.replace(/<!\[CDATA\[(.{0,300}?)\]\]>/gs, (_whole, inner: string) =>
    inner.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  );
}

/** A time with a zone is moved to Johannesburg's day. Without one, the date is taken as written. */
function postedOn(posted: string): string | undefined {
  const [, year, month, day, hour, minute, zone] = POSTED.exec(posted) ?? [];
  const date = /^(19|20)/.test(year ?? '') ? realDate(Number(year), Number(month), Number(day)) : undefined;
  if (!date || !hour || !zone) return date;
  const minutes = (Number(hour) - Number(zone)) * 60 + Number(minute);
  return dateAt(new Date(Date.parse(date) + minutes * 60_000).toISOString());
}

function typeOf(transaction: Transaction): string {
  return transaction.get('TRNTYPE')?.toUpperCase() ?? '';
}

function isTypedAsOut(transaction: Transaction): boolean {
  if (!MOSTLY_OUT.includes(typeOf(transaction))) return MONEY_OUT.includes(typeOf(transaction));
  return !/deposit|\bdep\b|refund|reversal/i.test(`${transaction.get('NAME')} ${transaction.get('MEMO')}`);
}

/** Once a file has shown that it leaves the minus off, only a transaction's type gives its direction. */
function assertDirections(transactions: readonly Transaction[]): void {
  const moving = (each: Transaction): boolean => /[1-9]/.test(each.get('TRNAMT') ?? '');
  const index = transactions.findIndex((each) => moving(each) && EITHER_WAY.includes(typeOf(each)));
  if (index >= 0 && transactions.some((each) => moving(each) && isTypedAsOut(each))) {
    throw unreadable(`Transaction ${index + 1}: nothing says if this is money in or out. Export the statement as CSV.`);
  }
}

function lineOf(transaction: Transaction, index: number, isUnsigned: boolean): StatementLine {
  const value = (tag: string): string => transaction.get(tag) ?? '';
  const fault = (cause: string): Error => unreadable(`Transaction ${index + 1}: ${cause}`);
  const date = postedOn(value('DTPOSTED'));
  if (!date) throw fault(`${quoted(value('DTPOSTED'))} is not a date.`);
  // OFX has no thousands separator, so zeros past the cents are only padding.
  const padded = value('TRNAMT').replace(/^([-+]?\d*[.,]\d\d)0+$/, '$1');
  const amount = amountIn(padded, { hasDecimalComma: true, hasDecimalPoint: true, isChecked: false });
  if (!amount) throw fault(`${quoted(value('TRNAMT'))} is not an amount in rands and cents.`);
  const isOut = isUnsigned && isTypedAsOut(transaction);
  const [name, memo] = [value('NAME'), value('MEMO')];
  // NAME holds 32 characters, so banks cut it short and give the whole text under MEMO.
  const description = describe([memo.startsWith(name) ? '' : name, memo, value('REFNUM')]);
  return { date, amount: fromCents(isOut ? -amount.cents : amount.cents), description };
}

export function readOfx(text: string): Statement {
  const transactions: Transaction[] = [];
  const accounts = new Set<string>();
  let open: Transaction | undefined;
  let isComplete = false;
  for (const [, name = '', content = ''] of withoutCdata(text).matchAll(TAG)) {
    const [tag, value] = [name.toUpperCase(), tidy(unescaped(content))];
    if (tag === 'STMTTRN') {
      open = new Map();
      if (transactions.push(open) > limits.statementLines) throw tooManyLines();
    } else if (tag === '/STMTTRN' || tag === '/BANKTRANLIST') open = undefined;
    else if (tag === '/OFX') isComplete = true;
    else if (open) open.set(tag, open.get(tag) ?? value);
    else if (tag === 'ACCTID') accounts.add(value);
    else if (tag === 'CURDEF' && value.toUpperCase() !== 'ZAR') {
      throw unreadable(`This statement is in ${quoted(value)}, and the ledger is in rands.`);
    }
  }
  if (!isComplete) throw unreadable('This OFX file stops before its end. Download it again.');
  if (accounts.size > 1) throw unreadable('This file holds several accounts. Import one account at a time.');

  const isUnsigned = !transactions.some((transaction) => transaction.get('TRNAMT')?.includes('-'));
  if (isUnsigned) assertDirections(transactions);
  const lines = transactions
    .map((each, index) => lineOf(each, index, isUnsigned))
    .filter(({ amount }) => amount !== '0.00');
  if ((lines[0]?.date ?? '') > (lines.at(-1)?.date ?? '')) lines.reverse();
  const account = /^\d{7,13}$/.exec([...accounts].join())?.[0] ?? '';
  return { account, lines: lines.sort((a, b) => a.date.localeCompare(b.date)) };
}
