import { sortable } from '#functions/platform/indexes.ts';
import type { Key } from '#functions/platform/item.ts';
import { queryAll } from '#functions/platform/query.ts';
import { isPending } from '#shared/money/drawdowns/state.ts';
import { type PastPayment, pastPaymentsOf } from '#shared/money/payments/warnings.ts';
import { isStaffOn } from '#shared/project/access.ts';
import type { Context, Project } from '#shared/project/model.ts';

/** A payment is indexed twice: under its payee, and under its account. */
export function payeeHistoryKeys({ supplier, account, projectId, id }: PastPayment): Key[] {
  return [`PAYEE#${supplier}`, `PAYEE_ACCOUNT#${account}`].map((pk) => ({ pk, sk: `${sortable(projectId)}#${id}` }));
}

/**
 * This project's payments, and other projects' payments that share a payee or an account with one of its pending
 * payments.
 */
export async function relatedPayments(project: Project, context: Context): Promise<PastPayment[]> {
  if (!isStaffOn(project.head, context.actor)) return [];
  const own = pastPaymentsOf(project, context);
  const partitions = new Set(own.filter(isPending).flatMap((past) => payeeHistoryKeys(past).map(({ pk }) => pk)));
  const items = await Promise.all([...partitions].map((pk) => queryAll<PastPayment>({ pk })));
  const others = items.flat().filter(({ data }) => data.projectId !== project.head.id);
  return [...own, ...others.map(({ data }) => data)];
}
