import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dateAt, formatDate } from '#shared/lib/values/dates.ts';
import type { ApprovalView } from '#shared/office/changes/routes.ts';
import { Stack } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { APPROVALS_PATH, titleOf } from './approvals.ts';

/** Leads to the approvals from a page that they bear on. */
export function WaitingList({ title, approvals }: { title: string; approvals: readonly ApprovalView[] }): ReactNode {
  if (approvals.length === 0) return null;
  return (
    <Callout title={title}>
      <Stack gap="tight">
        {approvals.map((approval) => (
          <p key={approval.id}>
            <Link to={APPROVALS_PATH}>{titleOf(approval)}</Link>, proposed by {approval.by.name} on{' '}
            {formatDate(dateAt(approval.at))}
          </p>
        ))}
      </Stack>
    </Callout>
  );
}
