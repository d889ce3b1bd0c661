import { Refusal } from '#shared/lib/refusal.ts';
import { daysBetween, formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney, fromCents, sumCents } from '#shared/lib/values/money.ts';
import { creditedShares, stemOf } from '#shared/money/statements/lines.ts';
import type { BankLine } from '#shared/money/statements/schemas.ts';
import type { Project } from '#shared/project/model.ts';
import { unconfirmedReceipts, unreversedReceipts } from './entries.ts';
import { type Answers, faultOf, type Question, receiptKey } from './questions.ts';
import type { Receipt } from './records.ts';

/**
 * The one rule for "is this the same money?". A payment can be seen several times: typed in from the buyer's advice,
 * on a statement while it is pending, and again, in other words, once it is booked. The rule never decides that two
 * sightings are one payment. It decides when a person must be asked.
 */

/** Two officers can date the same advice a long weekend apart. */
const TYPING_DAYS = 4;

/** The longest that a bank takes to book a payment. It is under a week, so weekly instalments raise no question. */
const BOOKING_DAYS = 6;

interface Sighting extends Question {
  date: string;
  amount: string;
  /** The amounts that it is split into. */
  shares: readonly string[];
  /** The keys of the sightings that are known to be other payments. */
  separateFrom: readonly string[];
  /** Set for a bank line. */
  importId?: number;
}

/** The lines and projects that may hold money of the amounts in question. */
export interface Counted {
  lines: readonly BankLine[];
  projects: readonly Project[];
}

/** A share of a line, and the project that it is for. */
export interface Target {
  project: Project;
  amount: string;
}

export function isWithinBookingDays(a: string, b: string): boolean {
  return Math.abs(daysBetween(a, b)) <= BOOKING_DAYS;
}

function areKnownToDiffer(a: Sighting, b: Sighting): boolean {
  if (a.separateFrom.includes(b.key) || b.separateFrom.includes(a.key)) return true;
  // One statement lists both lines, or they are two occurrences of the same words.
  return a.importId !== undefined && (a.importId === b.importId || stemOf(a.key) === stemOf(b.key));
}

/** Wording and account are no evidence: banks reword lines, and money moves between the fund's own accounts. */
function mayRepeat(fresh: Sighting, counted: Sighting): boolean {
  const hasAmount = [counted.amount, ...counted.shares].includes(fresh.amount) || fresh.shares.includes(counted.amount);
  if (!hasAmount || fresh.key === counted.key || areKnownToDiffer(fresh, counted)) return false;
  if (counted.importId !== undefined) return isWithinBookingDays(fresh.date, counted.date);
  // A typed receipt waits for its line, however long that takes.
  return fresh.importId !== undefined || Math.abs(daysBetween(fresh.date, counted.date)) <= TYPING_DAYS;
}

function sightingOfLine(line: BankLine): Sighting {
  const { id: key, date, amount, description, importId, listedWith = [] } = line;
  const credited = creditedShares(line);
  const projects = credited.map(({ project }) => project?.projectNumber).join(' and ');
  const what = `${formatMoney(amount)} of ${formatDate(date)} (“${description}”)`;
  return {
    ...{ key, date, amount, importId },
    shares: credited.map((share) => share.amount),
    separateFrom: [...listedWith, ...credited.flatMap((share) => share.separateFrom ?? [])],
    message: `${credited.at(-1)?.by.name} has already matched ${what} to ${projects}.`,
  };
}

function creditedLines(lines: readonly BankLine[]): Sighting[] {
  return lines.filter((line) => creditedShares(line).length > 0).map(sightingOfLine);
}

/** A receipt that a line has confirmed goes by that line's key, so that one answer covers both. */
function sightingOfReceipt({ head }: Project, { id, date, amount, by, bank, separateFrom }: Receipt): Sighting {
  const what = `${formatMoney(amount)} on ${head.projectNumber}, dated ${formatDate(date)}`;
  const key = bank?.lineId ?? receiptKey(head.id, id);
  return { key, date, amount, shares: [], separateFrom, message: `${by.name} has already recorded ${what}.` };
}

/** One payment can be typed in as several receipts, such as one for each invoice. */
function typedInParts(project: Project): Sighting[] {
  const [first, ...others] = unconfirmedReceipts(project);
  if (!first || others.length === 0) return [];
  const amount = fromCents(sumCents([first, ...others].map((receipt) => receipt.amount)));
  const { id, projectNumber } = project.head;
  const message = `${others.length + 1} receipts recorded by hand on ${projectNumber} add up to ${formatMoney(amount)}. If they are this payment, reverse them first.`;
  return [{ key: receiptKey(id, 'typed'), date: first.date, amount, shares: [], separateFrom: [], message }];
}

/** Refuses while any question is unanswered. Returns the answers, to be stored with the money. */
function answered(questions: readonly Question[], { isSeparate, separateFrom }: Answers): string[] {
  const distinct = [...new Map(questions.map((question) => [question.key, question])).values()];
  const open = distinct.filter(({ key }) => !separateFrom.includes(key));
  if (open[0] && !isSeparate) {
    throw new Refusal('already_exists', `${open[0].message} If this is another payment, say so.`, open.map(faultOf));
  }
  return [...new Set([...separateFrom, ...open.map(({ key }) => key)])];
}

/** The typed receipt that this share of a line confirms, in place of a new receipt. The nearest in date comes first. */
export function receiptToConfirm(
  project: Project,
  { lineId, date, amount }: { lineId: string; date: string; amount: string },
  { isSeparate, separateFrom }: Answers,
): Receipt | undefined {
  if (isSeparate) return undefined;
  const share = { key: lineId, date, amount, shares: [], separateFrom, importId: 0, message: '' };
  const daysApart = (receipt: Receipt): number => Math.abs(daysBetween(receipt.date, date));
  return unconfirmedReceipts(project)
    .filter((receipt) => mayRepeat(share, sightingOfReceipt(project, receipt)))
    .sort((a, b) => daysApart(a) - daysApart(b))[0];
}

/** The credited lines that this line may repeat, whichever project it goes to. */
export function questionsAbout(line: BankLine, others: readonly BankLine[]): Question[] {
  const fresh = sightingOfLine(line);
  return creditedLines(others).flatMap((other) =>
    mayRepeat(fresh, other) ? [{ key: other.key, message: other.message }] : [],
  );
}

/** Checks a typed receipt against its own ledger and against every credited line. */
export function answersForReceipt(
  project: Project,
  { date, amount }: Pick<Receipt, 'date' | 'amount'>,
  answers: Answers,
  { lines }: Counted,
): string[] {
  const fresh = { key: '', date, amount, shares: [], separateFrom: [], message: '' };
  const own = unreversedReceipts(project).map((receipt) => sightingOfReceipt(project, receipt));
  return answered(
    [...creditedLines(lines), ...own].filter((counted) => mayRepeat(fresh, counted)),
    answers,
  );
}

/**
 * Checks a split against every credited line. A share that adds a receipt, and does not just confirm one, is also
 * checked against the typed receipts that are still waiting for a line, on any project.
 */
export function answersForLine(
  line: BankLine,
  split: readonly Target[],
  answers: Answers,
  { lines, projects }: Counted,
): string[] {
  const whole = { ...sightingOfLine(line), shares: split.map(({ amount }) => amount) };
  const repeatedLines = creditedLines(lines).filter((counted) => mayRepeat(whole, counted));

  const shares = split.map(({ project, amount }) => {
    const receipt = receiptToConfirm(project, { lineId: line.id, date: line.date, amount }, answers);
    return { project, amount, confirms: receipt && receiptKey(project.head.id, receipt.id) };
  });
  const adding = shares.filter(({ confirms }) => !confirms);
  if (adding.length === 0) return answered(repeatedLines, answers);

  const added = { ...whole, shares: adding.map(({ amount }) => amount) };
  const unlisted = split.flatMap(({ project }) =>
    projects.some(({ head }) => head.id === project.head.id) ? [] : project,
  );
  const waiting = [...unlisted, ...projects]
    .flatMap((project) => unconfirmedReceipts(project).map((receipt) => sightingOfReceipt(project, receipt)))
    .filter(({ key }) => !shares.some(({ confirms }) => confirms === key));
  const typed = [...waiting, ...adding.flatMap(({ project }) => typedInParts(project))];
  return answered([...repeatedLines, ...typed.filter((counted) => mayRepeat(added, counted))], answers);
}
