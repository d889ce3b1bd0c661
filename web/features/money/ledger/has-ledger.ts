import type { Workspace } from '#shared/project/schemas.ts';

export function hasLedger({ project, sideTasks }: Workspace): boolean {
  const isLent = project.step === 'paymentRequest' || project.step === 'paymentInstruction';
  return isLent || project.currentStatus === 'SETTLED' || sideTasks.some(({ kind }) => kind === 'approveCorrection');
}
