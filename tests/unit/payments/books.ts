import { addDays } from '#shared/lib/values/dates.ts';
import { sumCents } from '#shared/lib/values/money.ts';
import { decideCorrection, proposeReversal } from '#shared/money/ledger/corrections.ts';
import { unreversedReceipts } from '#shared/money/ledger/entries.ts';
import { questionsIn } from '#shared/money/ledger/questions.ts';
import { addReceipt } from '#shared/money/ledger/receipts.ts';
import { answersForLine, answersForReceipt } from '#shared/money/ledger/same-money.ts';
import { assertUnmatched, lineIds, receiptFor, withShares } from '#shared/money/statements/lines.ts';
import { newLines } from '#shared/money/statements/new-lines.ts';
import { Desk, people } from './desk.ts';

const { finance, fundManager } = people;
const paidOut = [1, 2].map((id) => new Desk(id).draw('1000').project);

export const day = (days) => addDays('2027-02-01', days);

/** The keys that a refusal asks about. */
export function asked(attempt) {
  try {
    attempt();
    return [];
  } catch (error) {
    if (error.code !== 'already_exists') throw error;
    return questionsIn(error.faults).map(({ key }) => key);
  }
}

/** Two loans of R1 000 and the fund's bank lines, changed by the real rules with no storage behind them. */
export class Books {
  desks = paidOut.map((project) => Object.assign(new Desk(), { project, now: `${day(60)}T08:00:00.000Z` }));
  lines = new Map();
  imports = 0;

  get counted() {
    return { lines: [...this.lines.values()], projects: this.desks.map(({ project }) => project) };
  }

  get receipts() {
    return this.desks.flatMap(({ project }) => unreversedReceipts(project));
  }

  get credited() {
    return sumCents(this.receipts.map(({ amount }) => amount)) / 100;
  }

  type(loan, amount, date, given = {}) {
    this.desks[loan].apply(finance, (project, { now }) => {
      const answers = { isSeparate: false, separateFrom: [], ...given };
      const separateFrom = answersForReceipt(project, { date, amount }, answers, this.counted);
      return addReceipt(project, now, { date, amount, reference: '', by: finance, bank: null, separateFrom });
    });
  }

  /** Each row is a description, an amount, a date and perhaps the bank's id. Returns the new lines' ids. */
  import(rows, account = '62000000009') {
    const read = rows.map(([description, amount, date, bankId]) => ({ description, amount, date, bankId }));
    const ids = lineIds(account, read, this.desks[0].context().hashOf);
    const importId = ++this.imports;
    const added = newLines(
      read.map((line, at) => ({ ...line, id: ids[at], importId, shares: [] })),
      this.lines,
    );
    for (const line of added) this.lines.set(line.id, line);
    return added.map(({ id }) => id);
  }

  /** `split` has an amount for each loan, or none. */
  match(id, split, given = {}) {
    const line = this.lines.get(id);
    assertUnmatched(line);
    const answers = { isSeparate: false, separateFrom: [], ...given };
    const targets = this.desks.flatMap((desk, at) =>
      split[at] ? { desk, project: desk.project, amount: split[at] } : [],
    );
    const separateFrom = answersForLine(line, targets, answers, this.counted);
    const shares = targets.map(({ desk, project, amount }, at) => {
      const share = {
        id: `${id}/${line.shares.length + at}`,
        amount,
        project: project.head,
        by: finance,
        separateFrom,
      };
      desk.apply(finance, (_, { now }) => addReceipt(project, now, receiptFor(line, share), answers.isSeparate));
      return { ...share, state: 'standing' };
    });
    this.lines.set(id, { ...line, shares: [...line.shares, ...shares] });
  }

  reverse(loan, entryId) {
    const desk = this.desks[loan];
    const { receipts, corrections } = desk.project.records.ledger;
    desk.apply(finance, (project, context) => proposeReversal(project, context, entryId, 'A mistake.'));
    desk.apply(fundManager, (project, context) =>
      decideCorrection(project, context, corrections.length + 1, { isApproved: true, reason: '' }),
    );
    const bank = receipts.find(({ id }) => id === entryId)?.bank;
    if (!bank) return;
    const freed = withShares(this.lines.get(bank.lineId), 'released', ({ id }) => id === bank.shareId);
    this.lines.set(bank.lineId, freed);
  }
}
