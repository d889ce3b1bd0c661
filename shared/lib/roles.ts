import { keysOf } from './objects.ts';

export const roleLabels = {
  applicant: 'Applicant',
  applicationOfficer: 'Application officer',
  screeningOfficer: 'Screening officer',
  complianceOfficer: 'Compliance officer',
  riskOfficer: 'Risk officer',
  technicalOfficer: 'Technical officer',
  technicalDirector: 'Technical director',
  projectManager: 'Project manager',
  financeOfficer: 'Finance officer',
  fundManager: 'Fund manager',
  committeeMember: 'Committee member',
  chiefExecutive: 'Chief executive',
  auditor: 'Auditor',
  administrator: 'Administrator',
} as const;

export type Role = keyof typeof roleLabels;

export const allRoles: readonly Role[] = keysOf(roleLabels);
export const staffRoles: readonly Role[] = allRoles.filter((role) => role !== 'applicant');

/** Everyone who can change a project at some point. Auditors and administrators only read them. */
export const actingRoles: readonly Role[] = allRoles.filter((role) => role !== 'auditor' && role !== 'administrator');
export const actingStaffRoles: readonly Role[] = actingRoles.filter((role) => role !== 'applicant');

/** Who may see check results, criminal records, race and audit packs. */
export const checkRoles: readonly Role[] = ['complianceOfficer', 'riskOfficer', 'fundManager', 'auditor'];

/** The three signatures on a payment. */
export const signingRoles: readonly Role[] = ['financeOfficer', 'fundManager', 'chiefExecutive'];

/** Signers and credit approvers. These roles count only once confirmed, and their holders do the confirming. */
export const approverRoles: readonly Role[] = [...signingRoles, 'committeeMember'];

/** Someone who acts, with the roles that they hold today. */
export interface Person {
  id: number;
  name: string;
  roles: readonly Role[];
}

/** The actor of automatic moves. No user has id 0. */
export const theWorkflow: Person = { id: 0, name: 'The workflow', roles: [] };

export function holdsAny(person: Pick<Person, 'roles'>, roles: readonly Role[]): boolean {
  return person.roles.some((role) => roles.includes(role));
}

export function isStaff(person: Pick<Person, 'roles'>): boolean {
  return holdsAny(person, staffRoles);
}
