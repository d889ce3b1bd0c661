/** Which column holds what, counted from zero. */
export interface Columns {
  date: number;
  /** One signed column, or `debit` and `credit`. */
  amount?: number;
  debit?: number;
  credit?: number;
  fee?: number;
  balance?: number;
  account?: number;
  /** Says "Dr" or "Cr" beside the amount. */
  side?: number;
  /** Together these make the description. */
  texts: readonly number[];
}

const LONGEST_HEADING = 60;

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
} as const satisfies Partial<Record<keyof Columns, readonly RegExp[]>>;

/** In the order that they are joined, so that moving a column doesn't change a description. */
const TEXTS = [
  /descr|detail|narrat|particular|beskrywing|besonderhede|^transa(ction|ksie)s?$/,
  /paye[er]|beneficiary|counterparty|begunstigde|^name$/,
  /^(reference|ref|verwysing)/,
  /\b(reference|ref)\b|verwysing/,
  /^memo$/,
];

function simplify(heading: string): string {
  if (heading.length > LONGEST_HEADING) return '';
  return heading
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/(?<!money |paid |cash |geld )\bin (zar|rands?)\b|\b(zar|rands?|r)\b/g, '')
    .trim();
}

function matching(names: readonly string[], pattern: RegExp): number[] {
  return names.flatMap((name, index) => (pattern.test(name) ? [index] : []));
}

function candidates(names: readonly string[], role: keyof typeof HEADINGS): number[] {
  return HEADINGS[role].map((pattern) => matching(names, pattern)).find((found) => found.length > 0) ?? [];
}

/** The heading of a money column that appears twice, which leaves it unclear which to read. */
export function repeatedHeading(cells: readonly string[]): string | undefined {
  const names = cells.map(simplify);
  const roles = ['amount', 'debit', 'credit', 'fee'] as const;
  const [, second] = roles.map((role) => candidates(names, role)).find((found) => found.length > 1) ?? [];
  return second === undefined ? undefined : cells[second];
}

/** The columns, if these cells are headings that name a date and the money. */
export function columnsNamedIn(cells: readonly string[]): Columns | undefined {
  const names = cells.map(simplify);
  const find = (role: keyof typeof HEADINGS): number | undefined => candidates(names, role)[0];
  const date = find('date');
  if (date === undefined) return undefined;
  const [amount, debit, credit] = [find('amount'), find('debit'), find('credit')];
  const hasBothSides = debit !== undefined && credit !== undefined;
  if (!hasBothSides && amount === undefined) return undefined;

  const others = { fee: find('fee'), balance: find('balance'), account: find('account') };
  const taken = [date, amount, debit, credit, ...Object.values(others)];
  const byName = (a: number, b: number): number => (names[a] ?? '').localeCompare(names[b] ?? '');
  const isFree = (index: number): boolean => !taken.includes(index);
  const named = [...new Set(TEXTS.flatMap((pattern) => matching(names, pattern).sort(byName)))].filter(isFree);
  const texts = named.length > 0 ? named : matching(names, /./).filter(isFree);
  const side = candidates(names, 'side').find(isFree);
  return { date, ...(hasBothSides ? { debit, credit } : { amount, side }), ...others, texts };
}
