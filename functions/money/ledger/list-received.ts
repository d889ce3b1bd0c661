import { findLines } from '#functions/money/statements/store.ts';
import type { Call } from '#functions/platform/context.ts';
import { backfillHead } from '#functions/store/migrations/backfill.ts';
import type { Migration } from '#functions/store/migrations/migration.ts';
import { everyProject } from '#functions/store/migrations/walks.ts';
import { changeProject } from '#functions/store/projects/change.ts';
import { sideTasksOf } from '#shared/engine/rulebook.ts';
import { unconfirmedReceipts, unreversedReceipts } from '#shared/money/ledger/entries.ts';
import { loanOf } from '#shared/money/ledger/loans.ts';
import { confirmedSurplus, dueDateOf } from '#shared/money/ledger/position.ts';
import type { Project } from '#shared/project/model.ts';
import { listUnder } from './counted.ts';
import { loansNumbered, storeLoan } from './loans.ts';

/** Lists a project's receipts under their amounts, and brings its loan's lists and tasks up to date. */
async function listReceived(project: Project, call: Call): Promise<void> {
  const { id: projectId, projectNumber } = project.head;
  const typed = unconfirmedReceipts(project).map(({ amount }) => amount);
  await listUnder(typed, { projectId, projectNumber });
  for (const { amount, bank } of unreversedReceipts(project)) {
    const [line] = await findLines(bank ? [bank.lineId] : []);
    if (line) await listUnder([line.amount, amount], { lineId: line.id, date: line.date });
  }
  // The first release left a loan out of the reports once its only payout was reversed. An event counts it again.
  if (loanOf(project) && !dueDateOf(project) && (await loansNumbered([projectNumber])).length === 0) {
    await changeProject(call, projectId, ({ records: { ledger } }) => ({ action: 'migrate', writes: { ledger } }));
  }
  if (confirmedSurplus(project, call.context.today) > 0) {
    await backfillHead(projectId, (current) => ({ sideTasks: sideTasksOf(current) }));
  }
  await storeLoan(project);
}

export const receiptsByAmount: Migration = {
  name: 'receipts-by-amount',
  summary: 'Lists receipts by amount, so that no payment is credited twice, and lists settled loans.',
  walk: everyProject(listReceived),
};
