import { headingsIn, matching, simplified } from '#functions/platform/spreadsheets/headings.ts';
import { cellAt, type Row } from '#functions/platform/spreadsheets/rows.ts';

type Role = keyof typeof HEADINGS;

/**
 * Which column holds what, counted from zero. There is a signed `amount`, or a `debit` and a `credit`. `side` says
 * "Dr" or "Cr" beside the amount, and the `texts` together make the description.
 */
export type Columns = Partial<Record<Role, number>> & { date: number; texts: readonly number[] };

export const MONEY_ROLES = ['amount', 'debit', 'credit', 'fee'] as const;

/** Each role's headings, in English and Afrikaans, the surest first. */
const HEADINGS = {
  date: [
    /^(date|datum)$/,
    /^(post|posting|posted|booking|entry|process|processed|processing) ?date$|^date posted$/,
    /^(transaction|trans|tran|trn|txn|tx|transaksie) ?(date|datum)/,
    /^(?!value|statement|effective).*(\bdate\b|datum)/,
    /\bdate\b/,
  ],
  amount: [
    /^((transaction|trans|txn|transaksie) ?)?(amount|amt|bedrag)$/,
    /^(net amount|signed amount|(transaction )?value|waarde|money in out|in out amount)$/,
    /^(transaction )?(amount|bedrag) (incl.*|dr cr|cr dr)$/,
    /^(debit credit|credit debit)( amount)?$/,
  ],
  debit: [
    /^(amount |bedrag )?(debits?|debiete?|dr|dt|withdrawals?|onttrekkings?|payments?|betalings?|out|uit)( ?(amount|amt|bedrag))?$/,
    /^(money|paid|funds|cash|geld) (out|uit)$|^(spent|outflows?)$/,
  ],
  credit: [
    /^(amount |bedrag )?(credits?|krediete?|cr|kt|deposits?|deposito ?s?|receipts?|ontvangstes?|in)( ?(amount|amt|bedrag))?$/,
    /^(money|paid|funds|cash|geld) in$|^(received|inflows?)$/,
  ],
  fee: [/^((service|bank|transaction|diens) ?)?(fees?|charges?|fooie?|koste|gelde)( amount| incl vat)?$/],
  balance: [
    /^(running |account |lopende )?(balance|bal|saldo|balans)( amount)?$/,
    /^(?!opening|available).*\b(balance|saldo|balans)\b/,
    /^avail(able)? bal(ance)?$/,
  ],
  side: [
    /^((dr|dt|db|d|debit|debiet) ?(or )?(cr|ct|kt|c|k|credit|krediet)|(cr|c|credit) ?(or )?(dr|db|d|debit))( ind(icator)?| flag)?$|^(cdt dbt ind|in out|direction|sign)$/,
  ],
  account: [/^(account|acc|rekening) ?(number|no|nr|nommer)?$/],
  status: [/^((transaction|payment|booking|posting|transaksie) ?)?(status|state)$/],
  currency: [/^((account|transaction) )?(currency|ccy|curr?|geldeenheid)( code)?$/],
};

/** In the order that they are joined, so that moving a column doesn't change a description. */
const TEXTS = [
  /descr|detail|narrat|particular|beskrywing|besonderhede|^transa(ction|ksie)s?$/,
  /paye[er]|beneficiary|counterparty|begunstigde|^name$/,
  /^(reference|ref|verwysing)/,
  /\b(reference|ref)\b|verwysing/,
  /^memo$/,
];

export function headedAs(cells: readonly string[]): (role: Role) => number[] {
  return headingsIn(cells, HEADINGS);
}

/** The columns, if these cells are headings that name a date and the money. */
export function columnsNamedIn(cells: readonly string[]): Columns | undefined {
  const find = headedAs(cells);
  const [[date], [amount], [debit], [credit]] = [find('date'), find('amount'), find('debit'), find('credit')];
  const hasBothSides = debit !== undefined && credit !== undefined;
  if (date === undefined || (!hasBothSides && amount === undefined)) return undefined;

  const [[fee], [balance], [account]] = [find('fee'), find('balance'), find('account')];
  const isFree = (column: number): boolean => ![date, amount, debit, credit, fee, balance, account].includes(column);
  const names = cells.map(simplified);
  const byName = (a: number, b: number): number => (names[a] ?? '').localeCompare(names[b] ?? '');
  const named = [...new Set(TEXTS.flatMap((pattern) => matching(names, pattern).sort(byName)))].filter(isFree);
  const texts = named.length > 0 ? named : matching(names, /./).filter(isFree);
  const money = hasBothSides ? { debit, credit } : { amount, side: find('side').find(isFree) };
  return { date, ...money, fee, balance, account, texts };
}

export function moneyColumns(columns: Columns): number[] {
  return MONEY_ROLES.flatMap((role) => columns[role] ?? []);
}

export function amountsIn(row: Row, columns: Columns): string[] {
  return moneyColumns(columns).map((column) => cellAt(row, column));
}

export function textsIn(row: Row, { texts }: Columns): string[] {
  return texts.map((column) => cellAt(row, column)).filter(Boolean);
}
