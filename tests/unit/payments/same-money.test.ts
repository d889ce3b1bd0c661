import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sumCents } from '#shared/lib/values/money.ts';
import { unreversedReceipts } from '#shared/money/ledger/entries.ts';
import { loanOf } from '#shared/money/ledger/loans.ts';
import { doubtAbout } from '#shared/money/ledger/questions.ts';
import { creditedShares, stateOf } from '#shared/money/statements/lines.ts';
import { suggestionsFor } from '#shared/money/statements/suggest.ts';
import { asked, Books, day } from './books.ts';

const WHOLE = ['800.00'];
const SPLIT = ['500.00', '300.00'];
const TO_OTHER = ['', '800.00'];

function credited(split = WHOLE) {
  const books = new Books();
  const [first] = books.import([['TOWN COUNCIL', '800.00', day(10)]]);
  books.match(first, split);
  return { books, first };
}

describe('a line', () => {
  test.each([
    ['in other words', WHOLE, WHOLE, day(10), undefined],
    ['in other words, for another project', WHOLE, TO_OTHER, day(10), undefined],
    ['that was split the first time', SPLIT, WHOLE, day(10), undefined],
    ['that is split the second time', WHOLE, SPLIT, day(10), undefined],
    ['that was pending, and is booked five days later', WHOLE, WHOLE, day(15), undefined],
    ['on another of the fund’s accounts', WHOLE, WHOLE, day(11), '1234500002'],
  ])('%s is credited again only on a person’s word, which is kept', (_name, before, after, date, account) => {
    const { books, first } = credited(before);
    const [again] = books.import([['EFT CREDIT TOWN', '800.00', date]], account);
    expect(asked(() => books.match(again, after))).toEqual([first]);
    expect(books.credited).toBe(800);
    books.match(again, after, { separateFrom: [first] });
    expect(books.credited).toBe(1600);
    expect(books.receipts.find(({ bank }) => bank.lineId === again).separateFrom).toEqual([first]);
  });

  test('raises no question if a statement lists both, or if it comes a week later', () => {
    const { books } = credited();
    const rows = [
      ['TOWN COUNCIL', '800.00', day(10)],
      ['TOWN COUNCIL', '800.00', day(10)],
      ['ANOTHER BUYER', '800.00', day(11)],
    ];
    for (const id of [...books.import(rows), ...books.import([['WEEKLY', '800.00', day(18)]])]) books.match(id, WHOLE);
    expect(books.credited).toBe(3200);
  });

  test('is asked about again for money that the answer did not name', () => {
    const { books, first } = credited();
    const [second, third] = ['SECOND', 'THIRD'].flatMap((words) => books.import([[words, '800.00', day(10)]]));
    books.match(second, WHOLE, { isSeparate: true });
    expect(asked(() => books.match(third, WHOLE, { separateFrom: [first] }))).toEqual([second]);
  });

  test('takes the place of its reversed twin, which then cannot come back unasked', () => {
    const { books, first } = credited();
    const [again] = books.import([['EFT CREDIT TOWN', '800.00', day(10)]]);
    books.reverse(0, 'receipt-1');
    books.match(again, TO_OTHER);
    expect(asked(() => books.match(first, WHOLE))).toEqual([again]);
  });

  test('is a further occurrence if the bank’s id differs, in whatever order the files come', () => {
    const books = new Books();
    const counts = [
      ['ofx:A1'],
      ['ofx:A2'],
      ['ofx:A2', 'ofx:A1'],
      ['ofx:A2'],
      [undefined, undefined],
      ['camt:9'],
      ['ofx:A3', 'ofx:A1'],
    ].map((ids) => books.import(ids.map((id) => ['TOWN', '800.00', day(10), id])).length);
    expect(counts).toEqual([1, 1, 0, 0, 0, 0, 1]);
  });
});

describe('a typed receipt', () => {
  test.each([5, 40, -5])('is offered for a line %i days later, and is confirmed by it', (days) => {
    const books = new Books();
    books.type(0, '800.00', day(10));
    const [id] = books.import([['TOWN SPF-2027-0002', '800.00', day(10 + days)]]);
    const suggestions = suggestionsFor(books.lines.get(id), books.counted.projects.map(loanOf));
    expect(suggestions.map(({ projectId, reasons }) => `${projectId} ${reasons}`)).toEqual([
      '1 recordedByHand',
      '2 reference',
    ]);
    expect(asked(() => books.match(id, TO_OTHER))).toEqual(['1/receipt-1']);
    expect(asked(() => books.match(id, SPLIT))).toEqual(['1/receipt-1']);
    books.match(id, WHOLE);
    expect(books.receipts).toMatchObject([{ date: day(10), bank: { lineId: id } }]);
  });

  test('is still confirmed when the answer was about another line', () => {
    const { books, first } = credited();
    books.type(0, '800.00', day(11), { separateFrom: [first] });
    const [second] = books.import([['TOWN COUNCIL', '800.00', day(11)]]);
    books.match(second, WHOLE, { separateFrom: [first] });
    expect(books.receipts.map(({ bank }) => bank.lineId)).toEqual([first, second]);
  });

  test.each([
    ['its line', WHOLE, 0, '800.00'],
    ['a line on another project', WHOLE, 1, '800.00'],
    ['the whole of a split line', SPLIT, 0, '800.00'],
    ['another project’s share of a line', SPLIT, 0, '300.00'],
  ])('is queried when it comes after %s', (_name, split, loan, amount) => {
    const { books, first } = credited(split);
    expect(asked(() => books.type(loan, amount, day(5)))).toEqual([first]);
  });

  test('for each invoice is queried when one line pays them all', () => {
    const books = new Books();
    for (const amount of SPLIT) books.type(0, amount, day(10));
    const [id] = books.import([['TOWN', '800.00', day(12)]]);
    expect(asked(() => books.match(id, WHOLE))).toEqual(['1/typed']);
  });

  test.each([
    ['99999999999.00', true],
    ['5000000.00', true],
    ['1050000.00', false],
    ['533070.21', false],
    ['600000.00', false],
  ])('of R%s, on a debt of R500 000 with R1 050 000 of the order to come, is doubted: %s', (amount, isDoubted) => {
    const ledger = { owed: '500000.00', writtenOff: '0.00', received: '100000.00' };
    expect(doubtAbout(amount, ledger, '1150000.00') !== undefined).toBe(isDoubted);
  });
});

test('no mix of typed receipts, imports, rewordings, splits and reversals credits a payment twice unasked', () => {
  const payment = fc.record({
    split: fc.constantFrom(WHOLE, TO_OTHER, SPLIT, ['300.00'], ['', '500.00']),
    from: fc.nat(9),
  });
  const step = fc.record({
    action: fc.constantFrom('type', 'import', 'import', 'match', 'match', 'match', 'reverse'),
    pick: fc.nat(99),
    late: fc.nat(4),
    words: fc.constantFrom('EFT', 'ACB CREDIT', 'PENDING'),
    account: fc.constantFrom('62000000009', '1234500002'),
    isAstray: fc.boolean(),
  });
  const total = (split) => (sumCents(split) / 100).toFixed(2);
  const seen = { questions: 0, answers: 0, confirmations: 0, reversals: 0 };

  const property = fc.property(
    fc.array(payment, { minLength: 1, maxLength: 3 }),
    fc.array(step, { minLength: 10, maxLength: 30 }),
    (payments, steps) => {
      const books = new Books();
      const paymentOf = new Map();
      const known = new Set();

      /** The officer answers only what is true: that a line is another payment than another line. */
      const truthfully = (own, attempt) => {
        const keys = asked(() => attempt({}));
        seen.questions += keys.length;
        if (keys.length === 0 || !own || !keys.every((key) => paymentOf.has(key) && paymentOf.get(key) !== own)) return;
        attempt({ separateFrom: keys });
        seen.answers++;
      };

      for (const { action, pick, late, words, account, isAstray } of steps) {
        const index = pick % payments.length;
        const one = payments[index];
        if (action === 'type') {
          known.add(one);
          const loan = one.split[pick % 2] ? pick % 2 : one.split.findIndex(Boolean);
          truthfully(undefined, (answers) => books.type(loan, one.split[loan], day(one.from + late), answers));
        } else if (action === 'import') {
          for (const each of isAstray ? payments : [one]) known.add(each);
          const row = (each) => [`${words} ${payments.indexOf(each)}`, total(each.split), day(each.from + late)];
          for (const id of books.import((isAstray ? payments : [one]).map(row), account)) {
            paymentOf.set(id, payments[books.lines.get(id).description.at(-1)]);
          }
        } else if (action === 'match') {
          const open = books.counted.lines.filter((line) => stateOf(line) === 'unmatched');
          const line = open[pick % open.length];
          if (!line) continue;
          const own = paymentOf.get(line.id);
          const left = own.split.map((amount, at) =>
            creditedShares(line).some(({ project }) => project.id === at + 1) ? '' : amount,
          );
          const split = isAstray && line.shares.length === 0 ? [left[1] ?? '', left[0]] : left;
          if (total(split) === total([line.amount, ...creditedShares(line).map(({ amount }) => `-${amount}`)])) {
            truthfully(own, (answers) => books.match(line.id, split, answers));
          }
        } else {
          const standing = unreversedReceipts(books.desks[pick % 2].project);
          if (standing.length === 0) continue;
          books.reverse(pick % 2, standing[pick % standing.length].id);
          seen.reversals++;
        }

        const behindCredits = books.counted.lines
          .filter((line) => creditedShares(line).length > 0)
          .map(({ id }) => paymentOf.get(id));
        expect(new Set(behindCredits).size).toBe(behindCredits.length);
        expect(books.credited).toBeLessThanOrEqual(Number(total([...known].flatMap(({ split }) => split))));
      }
      seen.confirmations += books.receipts.filter(({ bank, reference }) => bank && !reference).length;
    },
  );
  fc.assert(property, { seed: Number(process.env.SEED ?? 6), numRuns: process.env.LONG ? 5000 : 200 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
