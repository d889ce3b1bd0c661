import { sortable } from '#functions/platform/indexes.ts';
import type { Key } from '#functions/platform/item.ts';
import { queryAll, type Range } from '#functions/platform/query.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { getItem, getItems, putItem } from '#functions/platform/table.ts';
import type { Loan } from '#shared/money/ledger/loans.ts';

/**
 * Each paid project has a copy of its ledger entries, stored under the project number because that is what a bank line
 * quotes.
 */

export const openLoans: Range = { index: 'byList', pk: 'OPEN_LOANS' };

function loanKey(projectNumber: string): Key {
  return { pk: `LOAN#${projectNumber}`, sk: 'LOAN' };
}

/** Stores the copy, unless a copy from a later event is already stored. Without a loan, the copy is emptied. */
export function storeLoan(projectNumber: string, seq: number, loan: Loan | undefined, isOpen: boolean): Promise<void> {
  const key = loanKey(projectNumber);
  const listed = loan && isOpen ? { listPk: openLoans.pk, listSk: `${loan.dueOn}#${sortable(loan.projectId)}` } : {};
  return untilWon(async () => {
    const storedSeq = (await getItem(key))?.attributes.seq;
    if (storedSeq === undefined ? !loan : Number(storedSeq) >= seq) return undefined;
    return (await putItem(key, loan ?? null, { seq, ...listed }, { seq: storedSeq })) ? undefined : LOST;
  });
}

export async function allOpenLoans(): Promise<Loan[]> {
  return (await queryAll<Loan>(openLoans)).map(({ data }) => data);
}

/** Settled loans are found too. */
export async function loansNumbered(projectNumbers: readonly string[]): Promise<Loan[]> {
  return (await getItems<Loan | null>(projectNumbers.map(loanKey))).flatMap((item) => item?.data ?? []);
}
