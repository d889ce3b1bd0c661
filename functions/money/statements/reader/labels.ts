import type { Row } from './rows.ts';

/** The words that a statement uses about itself. A payer can type any of them, so only a whole cell counts. */

const LABELS = {
  opening:
    /^((statement|account) )?((open(ing)?|start(ing)?|beginning) ?bal(ance)?|(bal(ance)? )?(brought (forward|fwd)|b f|b ?fwd)|(open(ing)?s?|begin|aanvangs) ?(saldo|balans)|saldo oorgebring)$/,
  closing:
    /^((statement|account) )?((clos(e|ing)|end(ing)?) ?bal(ance)?|(bal(ance)? )?(carried (forward|fwd)|c f|c ?fwd)|(sluitings?|eind|slot) ?(saldo|balans)|saldo oorgedra)$/,
  total:
    /^(grand |sub ?|page )?(totals?|totaal|totale|sum)( (for|of|all|debits?|credits?|amounts?|fees|vat|money|transactions)\b.*)?$/,
  summary:
    /^((available|current|ledger|statement|account) bal(ance)?|(number|no) of [a-z]+|(overdraft|credit) limit|((row|record|transaction) )?count|rows|records|transactions)$/,
};

const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\b/g;
const FIGURE =
  /^(bal|balances?|balans|saldo|(sub)?totals?|totaal|totale|summary|turnover|movements?|forward|fwd|limit)$/;
const NOTE = /^(statement|provisional|pending|notice)$/;
const TITLE = /^(page|bladsy|account|statement|branch|report|period)$/;
const QUALIFIERS = new Set(
  `account actual all and available beginning beskikbare book branch brought business carried cheque cleared closing
  code credit credits current daily date day debit debits end ending final for from funds grand huidige in interim last
  ledger month monthly net new no nr number of opening out overdraft page period previous prior provisional report
  running start starting statement the this to transactions uncleared vorige your`.split(/\s+/),
);
const PAGE = /^(page|bladsy)( no\.?| number)? ?:?( ?\d+( ?(of|van|\/) ?\d+)?)?$/i;
const STAMP = /^(date )?(printed|generated|exported|downloaded)( (by|on|at)\b|:|$)|^(important )?notice ?[:-]/i;

function wordsIn(cell: string): string {
  return cell
    .slice(0, 80)
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .replace(/ (as )?(at|on)\b.*| as of\b.*/, '')
    .replace(MONTH, '')
    .trim();
}

/** True of "Previous statement balance", and false of "Balance of invoice 12". */
function isOnlyAbout(subject: RegExp, cell: string): boolean {
  const words = wordsIn(cell).split(/ +/);
  return words.some((word) => subject.test(word)) && words.every((word) => subject.test(word) || QUALIFIERS.has(word));
}

export function hasLabel({ cells }: Row, label: keyof typeof LABELS): boolean {
  return cells.some((cell) => LABELS[label].test(wordsIn(cell)));
}

export function balanceLabelIn(row: Row): 'opening' | 'closing' | undefined {
  return (['opening', 'closing'] as const).find((label) => hasLabel(row, label));
}

export function namesAFigure(cell: string): boolean {
  const words = wordsIn(cell);
  return isOnlyAbout(FIGURE, cell) || LABELS.total.test(words) || LABELS.summary.test(words);
}

/** "Total" alone is also a fuel company. */
export function mayBeAName(cell: string): boolean {
  return wordsIn(cell) === 'total';
}

export function isPageLabel(cell: string): boolean {
  return PAGE.test(cell);
}

export function isTitleLabel(cell: string): boolean {
  return isOnlyAbout(TITLE, cell) || STAMP.test(cell);
}

/** Text that needs no amount beside it. */
export function isNote(cell: string): boolean {
  return isOnlyAbout(FIGURE, cell) || isOnlyAbout(NOTE, cell) || isPageLabel(cell) || STAMP.test(cell);
}
