import * as z from 'zod';
import { date, instant } from '#shared/lib/api/scalars.ts';
import type { ValuesOf } from '#shared/lib/forms/definition.ts';
import { replyShape } from '#shared/lib/forms/schema.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import { allRoles, holdsAny, type Person, type Role } from '#shared/lib/roles.ts';
import { profileFields } from './profile.ts';

export type Profile = ValuesOf<typeof profileFields>;

export const roleSchema = z.enum(allRoles, `A role is one of: ${allRoles.join(', ')}.`);

const recordKeepers: readonly Role[] = ['administrator', 'complianceOfficer', 'auditor'];

export interface User {
  id: number;
  /** Cognito's key for the account. */
  sub: string;
  email: string;
  profile: Profile;
  roles: Role[];
  /** The last day of each role that was given to cover leave. */
  roleEnds: Partial<Record<Role, string>>;
  blocked: boolean;
  createdAt: string;
  closedAt: string | null;
  erasedAt: string | null;
  /** When the fund first knew of their authenticator app. A sign-in from before then didn't use it. */
  mfaSince: string | null;
  /**
   * What a member of staff uploads is about other people, so it is left out of their data download and their erasure.
   */
  hasBeenStaff: boolean;
  revision: number;
}

export const userSchema = z
  .object({
    id: z.int(),
    email: z.string(),
    ...replyShape(profileFields),
    userType: z.array(z.union([roleSchema, z.literal('')])),
    roleEnds: z.partialRecord(roleSchema, date),
    blocked: z.boolean(),
    createdAt: instant,
    closedAt: instant.nullable(),
    erasedAt: instant.nullable(),
    hasMfa: z.boolean(),
  })
  .meta({ id: 'User' });

export type UserView = z.output<typeof userSchema>;

export function rolesOn(user: User, today: string): Role[] {
  return user.roles.filter((role) => (user.roleEnds[role] ?? today) >= today);
}

export function isActive(user: User): boolean {
  return !user.blocked && user.closedAt === null;
}

/** Someone with no staff role is an applicant. A blocked or closed account holds no role at all. */
export function personOf(user: User, today: string): Person {
  const roles = rolesOn(user, today);
  const held: Role[] = roles.length > 0 ? roles : ['applicant'];
  return { id: user.id, name: user.profile.fullName, roles: isActive(user) ? held : [] };
}

export function userView(user: User, today: string): UserView {
  const { id, email, roleEnds, blocked, createdAt, closedAt, erasedAt } = user;
  const roles = rolesOn(user, today);
  return {
    ...user.profile,
    id,
    email,
    userType: roles.length > 0 ? roles : [''],
    roleEnds,
    blocked,
    createdAt,
    closedAt,
    erasedAt,
    hasMfa: user.mfaSince !== null,
  };
}

/**
 * A closed account is kept only because the law requires it, so only administrators, compliance officers and auditors
 * see more than its name.
 */
export function userViewFor({ actor, today }: { actor: Person; today: string }, user: User): UserView {
  if (user.closedAt === null || holdsAny(actor, recordKeepers)) return userView(user, today);
  const profile = withDefaults(profileFields, { fullName: user.profile.fullName });
  return userView({ ...user, email: '', profile }, today);
}
