import { approverRoles } from '#shared/lib/roles.ts';
import { changeLogRoles } from '#shared/office/audit/roles.ts';
import type { ApprovalView } from '#shared/office/changes/routes.ts';
import { useHasRole } from '#web/data/me.ts';
import { useApi } from '#web/data/queries.ts';

export const APPROVALS_PATH = '/desk/approvals';

/** What waits for a second person. Empty while it loads, and for someone who may not see it. */
export function useWaitingApprovals(roles = changeLogRoles): ApprovalView[] {
  return useApi('GET /approvals', {}, { enabled: useHasRole(...roles) }).data ?? [];
}

export function useApprovalsToDecide(): ApprovalView[] {
  return useWaitingApprovals(approverRoles).filter(({ whyNot }) => !whyNot);
}

export function titleOf({ what, appointee }: ApprovalView): string {
  return appointee ? `${appointee.name}: ${what}` : what.charAt(0).toUpperCase() + what.slice(1);
}
