import { isSame } from '#shared/lib/objects.ts';
import { allRoles, type Role, roleLabels } from '#shared/lib/roles.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import type { AccessEntry } from '#shared/office/audit/access-log.ts';
import type { User } from './user.ts';

/** The three signatures on a payment. */
const signingRoles: readonly Role[] = ['financeOfficer', 'fundManager', 'chiefExecutive'];

const FOR_GOOD = '9999-12-31';

/**
 * Empty for a role that the user doesn't have, so that comparing two results as text shows whether a role was given or
 * extended.
 */
function lastDayOf(user: User, role: Role): string {
  return user.roles.includes(role) ? (user.roleEnds[role] ?? FOR_GOOD) : '';
}

export function describeRoles(user: User, roles: readonly Role[]): string {
  const names = roles.map((role) => {
    const lastDay = user.roles.includes(role) ? user.roleEnds[role] : undefined;
    return `${roleLabels[role].toLowerCase()}${lastDay ? ` until ${formatDate(lastDay)}` : ''}`;
  });
  return new Intl.ListFormat('en-ZA').format(names);
}

/** The signing roles that are new, or that now last longer. */
export function newSigningRoles(before: User, after: User): Role[] {
  return signingRoles.filter((role) => lastDayOf(after, role) > lastDayOf(before, role));
}

/** What the access log says of a change to an account. A person's edits to their own profile are not logged. */
export function entriesFor(before: User, after: User, actorId: number): AccessEntry[] {
  const changed = allRoles.filter((role) => lastDayOf(before, role) !== lastDayOf(after, role));
  const given = changed.filter((role) => after.roles.includes(role));
  const taken = changed.filter((role) => !after.roles.includes(role));
  const entries: [applies: boolean, kind: AccessEntry['kind'], what: string][] = [
    [given.length > 0, 'roles', `gave the role of ${describeRoles(after, given)}`],
    [taken.length > 0, 'roles', `took away the role of ${describeRoles(after, taken)}`],
    [before.blocked !== after.blocked, 'account', `${after.blocked ? 'blocked' : 'unblocked'} an account`],
    [before.closedAt !== after.closedAt, 'account', `${after.closedAt ? 'closed' : 'reopened'} an account`],
    [before.mfaSince !== after.mfaSince, 'account', `${after.mfaSince ? 'set up' : 'reset'} an authenticator app`],
    [actorId !== after.id && !isSame(before.profile, after.profile), 'account', 'edited a profile'],
  ];
  return entries.filter(([applies]) => applies).map(([, kind, what]) => ({ kind, what, userId: after.id }));
}
