import type { Audience } from '#shared/lib/forms/definition.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { checkRoles, holdsAny, isStaff, type Person, type Role, roleLabels } from '#shared/lib/roles.ts';
import type { Listing } from './model.ts';
import { applicationStages } from './paths.ts';
import { type Stage, stages } from './stages.ts';

type Parties = Pick<Listing, 'userId' | 'managerId' | 'stage'>;

export function isApplicantOf(project: Pick<Parties, 'userId'>, person: Person): boolean {
  return project.userId === person.id;
}

/** On their own application, a member of staff has only an applicant's rights. */
export function isStaffOn(project: Pick<Parties, 'userId'>, person: Person): boolean {
  return isStaff(person) && !isApplicantOf(project, person);
}

export function isPartyTo(project: Pick<Parties, 'userId'>, person: Person): boolean {
  return isApplicantOf(project, person) || isStaff(person);
}

/** Whether someone has a role on this project. `projectManager` means the assigned one. */
export function actsAs(project: Parties, person: Person, ...roles: readonly Role[]): boolean {
  if (isApplicantOf(project, person)) return roles.includes('applicant');
  return roles.some(
    (role) =>
      role !== 'applicant' &&
      person.roles.includes(role) &&
      (role !== 'projectManager' || project.managerId === person.id),
  );
}

/** Whether someone may move the project on. An application officer may stand in for a walk-in applicant. */
export function ownsStage(project: Parties, person: Person): boolean {
  const { owner } = stages[project.stage];
  if (owner === undefined || owner === 'workflow') return false;
  if (applicationStages.includes(project.stage)) return actsAs(project, person, owner, 'applicationOfficer');
  return actsAs(project, person, owner);
}

export function mayRead(project: Pick<Parties, 'userId'>, person: Person, audience: Audience): boolean {
  if (audience === 'party') return isPartyTo(project, person);
  return isStaffOn(project, person) && (audience === 'staff' || holdsAny(person, checkRoles));
}

export function maySeeSpecial(project: Pick<Parties, 'userId'>, person: Person): boolean {
  return isApplicantOf(project, person) || holdsAny(person, checkRoles);
}

export function projectNotFound(id: number): Refusal {
  return new Refusal('not_found', `There is no project ${id}.`);
}

export function assertMayRead(project: Parties, person: Person, audience: Audience): void {
  if (mayRead(project, person, audience)) return;
  const why = isApplicantOf(project, person)
    ? 'Nobody acts as staff on their own application.'
    : 'Your roles do not let you see this.';
  throw new Refusal('not_allowed', why);
}

export function wrongStage(project: Pick<Parties, 'stage'>): Refusal {
  return new Refusal('wrong_stage', `This cannot be done while the project is at “${stages[project.stage].label}”.`);
}

export function assertAtStage(project: Parties, allowed: readonly Stage[]): void {
  if (!allowed.includes(project.stage)) throw wrongStage(project);
}

function describeRole(role: Role): string {
  return role === 'projectManager' ? 'the assigned project manager' : `the ${roleLabels[role].toLowerCase()}`;
}

export function notTheirs(project: Parties, person: Person, roles: readonly Role[]): Refusal {
  if (isApplicantOf(project, person) && holdsAny(person, roles) && !roles.includes('applicant')) {
    return new Refusal('not_allowed', 'Nobody acts as staff on their own application.');
  }
  return new Refusal('not_allowed', `Only ${roles.map(describeRole).join(' or ')} can do this.`);
}

export function assertActsAs(project: Parties, person: Person, ...roles: readonly Role[]): void {
  if (!actsAs(project, person, ...roles)) throw notTheirs(project, person, roles);
}

/** If both the stage and the person are wrong, the refusal names the stage. */
export function assertOwnsStage(project: Parties, person: Person, allowed: readonly Stage[]): void {
  assertAtStage(project, allowed);
  if (ownsStage(project, person)) return;
  const { owner } = stages[project.stage];
  throw owner === undefined || owner === 'workflow' ? wrongStage(project) : notTheirs(project, person, [owner]);
}
