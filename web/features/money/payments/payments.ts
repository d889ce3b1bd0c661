import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PaymentsView } from '#shared/money/payments/schemas.ts';
import type { Workspace } from '#shared/project/schemas.ts';
import { api } from '#web/data/api.ts';
import { useProject } from '#web/project/open-project.ts';

export function hasPayments({ project, forms }: Workspace): boolean {
  const isDrawing = project.step === 'paymentRequest' || project.step === 'paymentInstruction';
  return isDrawing || 'paymentRequest' in forms;
}

/** Read again at each stage, so that nobody signs while an earlier drawdown's payees are on screen. */
export function usePayments(): UseQueryResult<PaymentsView> {
  const { id, stageSince } = useProject().project;
  return useQuery({
    queryKey: ['payments', id, stageSince],
    queryFn: () => api('GET /projects/{id}/payments', { params: { id } }),
  });
}
