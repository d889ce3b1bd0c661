import type { Role } from '#shared/lib/roles.ts';
import { type Stage, stageNames, stages } from './stages.ts';

/** Questions about the stage table. `progress.ts` answers those about a project. */

function walkFrom(stage: Stage, seen: Stage[]): Stage[] {
  const { next } = stages[stage];
  const path = [...seen, stage];
  return next && !path.includes(next) ? walkFrom(next, path) : path;
}

/** The stages that `advance` alone passes through, from the start to PAID. */
export const straightPath: readonly Stage[] = walkFrom('AWAITINGAPPLICATION', []);

export const openStages: readonly Stage[] = stageNames.filter((stage) => stages[stage].owner);
export const applicationStages: readonly Stage[] = stageNames.filter((stage) => stages[stage].phase === 'application');

export function isAutomatic(stage: Stage): boolean {
  return stages[stage].owner === 'workflow';
}

export function isStaffStage(stage: Stage): boolean {
  const { owner } = stages[stage];
  return owner !== undefined && owner !== 'applicant' && owner !== 'workflow';
}

/** For an exception, the stage that raises it. */
export function raisedFrom(stage: Stage): Stage | undefined {
  return stageNames.find((name) => stages[name].exception === stage);
}

/** For a stage off the straight path, the stage whose task waits there. */
export function detourFrom(stage: Stage): Stage | undefined {
  return stage === 'PROPOSALREJECTED' ? 'AWAITINGPROPOSALACCEPTANCE' : raisedFrom(stage);
}

/** The roles that can own any of these stages. An application officer stands in for a walk-in applicant. */
export function ownersOf(...names: readonly Stage[]): Role[] {
  const roles = names.flatMap((name): Role[] => {
    const { owner } = stages[name];
    if (owner === undefined || owner === 'workflow') return [];
    return applicationStages.includes(name) ? [owner, 'applicationOfficer'] : [owner];
  });
  return [...new Set(roles)];
}
