import type { ReactNode } from 'react';
import { roleLabels } from '#shared/lib/roles.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import type { UserView } from '#shared/office/people/user.ts';
import { Badge } from '#web/ui/Status.tsx';

export function describeRoles(user: UserView): string {
  const described = user.userType.map((given) => {
    const role = given || 'applicant';
    const lastDay = user.roleEnds[role];
    const name = lastDay ? `${roleLabels[role]} until ${formatDate(lastDay)}` : roleLabels[role];
    return user.unconfirmedRoles.includes(role) ? `${name} (not confirmed yet)` : name;
  });
  return described.join(', ');
}

export function AccountState({ user }: { user: UserView }): ReactNode {
  if (user.erasedAt) return <Badge>Erased</Badge>;
  if (user.closedAt) return <Badge>Closed</Badge>;
  return user.blocked ? <Badge tone="wrong">Blocked</Badge> : <Badge tone="good">Active</Badge>;
}
