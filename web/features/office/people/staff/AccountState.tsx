import type { ReactNode } from 'react';
import { roleLabels } from '#shared/lib/roles.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import type { UserView } from '#shared/office/people/user.ts';
import { rolesOf } from '#web/data/me.ts';
import { Badge } from '#web/ui/Status.tsx';

export function describeRoles(user: UserView): string {
  const described = rolesOf(user).map((role) => {
    const lastDay = user.roleEnds[role];
    return lastDay ? `${roleLabels[role]} until ${formatDate(lastDay)}` : roleLabels[role];
  });
  return described.join(', ');
}

export function AccountState({ user }: { user: UserView }): ReactNode {
  if (user.erasedAt) return <Badge>Erased</Badge>;
  if (user.closedAt) return <Badge>Closed</Badge>;
  return user.blocked ? <Badge tone="wrong">Blocked</Badge> : <Badge tone="good">Active</Badge>;
}
