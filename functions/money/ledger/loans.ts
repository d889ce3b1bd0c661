import { sortable } from '#functions/platform/indexes.ts';
import type { Key } from '#functions/platform/item.ts';
import { queryAll, type Range } from '#functions/platform/query.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { getItem, getItems, putItem } from '#functions/platform/table.ts';
import type { Loan } from '#shared/money/ledger/loans.ts';

/** A copy of each paid project's entries, kept under its number, which is what a bank line quotes. */

export const openLoans: Range = { index: 'byList', pk: 'OPEN_LOANS' };

function loanKey(projectNumber: string): Key {
  return { pk: `LOAN#${projectNumber}`, sk: 'LOAN' };
}

/** Keeps the copy, unless one from a later event is there. Without a loan, the copy is emptied. */
export function keepLoan(projectNumber: string, seq: number, loan: Loan | undefined, isOpen: boolean): Promise<void> {
  const key = loanKey(projectNumber);
  const listed = loan && isOpen ? { listPk: openLoans.pk, listSk: `${loan.dueOn}#${sortable(loan.projectId)}` } : {};
  return untilWon(async () => {
    const keptSeq = (await getItem(key))?.attributes.seq;
    if (keptSeq === undefined ? !loan : Number(keptSeq) >= seq) return undefined;
    return (await putItem(key, loan ?? null, { seq, ...listed }, { seq: keptSeq })) ? undefined : LOST;
  });
}

export async function allOpenLoans(): Promise<Loan[]> {
  return (await queryAll<Loan>(openLoans)).map(({ data }) => data);
}

/** Settled loans are found too. */
export async function loansNumbered(projectNumbers: readonly string[]): Promise<Loan[]> {
  return (await getItems<Loan | null>(projectNumbers.map(loanKey))).flatMap((item) => item?.data ?? []);
}
