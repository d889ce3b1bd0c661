import * as z from 'zod';
import { date, money } from '#shared/lib/api/scalars.ts';
import { daysBetween } from '#shared/lib/values/dates.ts';
import { type Cents, fromCents, sumCents } from '#shared/lib/values/money.ts';
import type { Project } from '#shared/project/model.ts';
import { ageBandNames, ageBandOf } from './ageing.ts';
import { balanceAfter, type Entry, owedIn, type Price, post } from './balance.ts';
import { unconfirmedReceipts } from './entries.ts';
import { dueDateOf, ledgerEntriesOf, priceOf } from './position.ts';

/** Enough of a project to work out what it owes on any date, without loading the project. */
export interface Loan {
  projectId: number;
  projectNumber: string;
  businessName: string;
  projectName: string;
  buyer: string;
  orderValue: string;
  dueOn: string;
  lastRemindedOn: string | null;
  price: Price;
  entries: Entry[];
  /** Receipts that were recorded by hand, and that no statement has shown yet. */
  unreconciled: { date: string; amount: string }[];
}

export const loanViewSchema = z.object({
  projectId: z.int(),
  projectNumber: z.string(),
  businessName: z.string(),
  projectName: z.string(),
  buyer: z.string(),
  dueOn: date,
  lastRemindedOn: date.nullable(),
  owed: money,
  surplus: money,
  /** Written off, and not recovered since. */
  writtenOff: money,
  daysOverdue: z.int(),
  ageBand: z.enum(ageBandNames),
});

export type LoanView = z.output<typeof loanViewSchema>;

/** If every payout was reversed, the other entries still make a loan, which is due from the first of them. */
export function loanOf(project: Project): Loan | undefined {
  const { id, projectNumber, summary } = project.head;
  const entries = ledgerEntriesOf(project);
  const dueOn = dueDateOf(project) ?? entries.map((entry) => entry.date).sort()[0];
  if (!dueOn) return undefined;
  return {
    projectId: id,
    projectNumber,
    businessName: summary.businessName,
    projectName: summary.projectName,
    buyer: summary.projectClient,
    orderValue: summary.projectValue,
    dueOn,
    lastRemindedOn: project.records.collections.reminders.at(-1)?.sentOn ?? null,
    price: priceOf(project),
    entries,
    unreconciled: unconfirmedReceipts(project).map(({ date, amount }) => ({ date, amount })),
  };
}

export function owedOn(loan: Loan, asAt: string): Cents {
  return owedIn(balanceAfter(post(loan.entries, loan.price, asAt)));
}

export function loanView(loan: Loan, today: string): LoanView {
  const { price, entries, unreconciled: _unreconciled, orderValue: _orderValue, ...names } = loan;
  const balance = balanceAfter(post(entries, price, today));
  const daysOverdue = owedIn(balance) > 0 ? Math.max(0, daysBetween(loan.dueOn, today)) : 0;
  const amounts = { owed: fromCents(owedIn(balance)), surplus: fromCents(balance.surplus) };
  return {
    ...names,
    ...amounts,
    writtenOff: fromCents(balance.writtenOff),
    daysOverdue,
    ageBand: ageBandOf(daysOverdue),
  };
}

export const ageTotalSchema = z.object({
  ageBand: z.enum(ageBandNames),
  projects: z.int(),
  owed: money,
  surplus: money,
});

export function totalsByAge(loans: readonly LoanView[]): z.output<typeof ageTotalSchema>[] {
  return ageBandNames.map((ageBand) => {
    const ofAge = loans.filter((loan) => loan.ageBand === ageBand);
    const total = (figure: 'owed' | 'surplus'): string => fromCents(sumCents(ofAge.map((loan) => loan[figure])));
    const projects = ofAge.filter(({ owed }) => owed !== '0.00').length;
    return { ageBand, projects, owed: total('owed'), surplus: total('surplus') };
  });
}
