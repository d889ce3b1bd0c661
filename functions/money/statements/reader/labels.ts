/** The words that a statement uses about itself. A payer can type any of them, so only a whole cell counts. */

const OPENING =
  /^((statement|account) )?((open(ing)?|start(ing)?|beginning) ?bal(ance)?|(bal(ance)? )?(brought (forward|fwd)|b f|b ?fwd)|(open(ing)?s?|begin|aanvangs) ?(saldo|balans)|saldo oorgebring)$/;
const CLOSING =
  /^((statement|account) )?((clos(e|ing)|end(ing)?) ?bal(ance)?|(bal(ance)? )?(carried (forward|fwd)|c f|c ?fwd)|(sluitings?|eind|slot) ?(saldo|balans)|saldo oorgedra)$/;
const TOTAL =
  /^(grand |sub ?|page )?(totals?|totaal|totale|sum)( (for|of|all|debits?|credits?|amounts?|fees|vat|money|transactions)\b.*)?$/;
const COUNT = /^((number|no) of [a-z]+|((row|record|transaction) )?count|rows|records|transactions)$/;
const FIGURE =
  /^(bal|balances?|balans|saldo|(sub)?totals?|totaal|totale|summary|turnover|movements?|forward|fwd|limit)$/;
const TITLE = /^(page|bladsy|account|statement|branch|report|period|provisional|pending|notice)$/;
const STAMP = /^(date )?(printed|generated|exported|downloaded)( (by|on|at)\b|:|$)|^(important )?notice ?[:-]/i;
const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)\b/g;
const QUALIFIERS = new Set(
  `account actual all and available beginning beskikbare book branch brought business carried cheque cleared closing
  code credit credits current daily date day debit debits end ending final for from funds grand huidige in interim last
  ledger month monthly net new no nr number of opening out overdraft page period previous prior provisional report
  running start starting statement the this to transactions uncleared vorige your`.split(/\s+/),
);

export const PAGE = /^(page|bladsy)( no\.?| number)? ?:?( ?\d+( ?(of|van|\/) ?\d+)?)?$/i;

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

export function balanceLabelIn(cells: readonly string[]): 'opening' | 'closing' | undefined {
  const words = cells.map(wordsIn);
  if (words.some((each) => OPENING.test(each))) return 'opening';
  return words.some((each) => CLOSING.test(each)) ? 'closing' : undefined;
}

export function isTotal(cell: string): boolean {
  return TOTAL.test(wordsIn(cell));
}

export function namesAFigure(cell: string): boolean {
  return isOnlyAbout(FIGURE, cell) || isTotal(cell) || COUNT.test(wordsIn(cell));
}

export function isTitle(cell: string): boolean {
  return isOnlyAbout(TITLE, cell) || PAGE.test(cell) || STAMP.test(cell);
}

/** Text that needs no amount beside it. */
export function isNote(cell: string): boolean {
  return isOnlyAbout(FIGURE, cell) || isTitle(cell);
}
