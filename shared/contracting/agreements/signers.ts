import { hasPack } from '#shared/contracting/pack/has-pack.ts';
import type { Project } from '#shared/project/model.ts';
import { type AgreementName, agreementKinds } from './kinds.ts';

/** Who must sign an agreement in a pack besides the applicant, because it binds them too. */
export function otherSigners(project: Project, name: AgreementName): string[] {
  const { application } = project.records;
  if (!hasPack(project)) return [];
  if (name === 'jointVenture') return [project.records[name].details.partnerName || application.jvPartnerName];
  if (name !== 'cessionOfShares') return [];
  const owners = application.owners.map(({ fullName }) => fullName);
  return owners.filter((owner) => owner.toLowerCase() !== application.directorName.toLowerCase());
}

/** Why an agreement must be signed on paper. Other signers have no account to sign with. */
export function whyInInk(project: Project, name: AgreementName): string | undefined {
  if (agreementKinds[name].isInkOnly) return 'A suretyship is valid only in ink.';
  const others = otherSigners(project, name);
  return others.length > 0 ? `${new Intl.ListFormat('en-ZA').format(others)} must sign this too.` : undefined;
}

/** The law asks for no witness to an electronic signature, so a pack has witnesses only on paper. */
export function hasWitnesses(project: Project, name: AgreementName): boolean {
  return agreementKinds[name].hasWitnesses === true && (!hasPack(project) || whyInInk(project, name) !== undefined);
}
