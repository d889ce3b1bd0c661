import type { Role } from '#shared/lib/roles.ts';
import { type Stage, stageNames, stages } from './stages.ts';

/** Questions about the order of the stages, answered from the stage table. */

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

/** The stages from `first` to `last` in the table's order, both included. */
export function stagesBetween(first: Stage, last: Stage): Stage[] {
  return stageNames.slice(stageNames.indexOf(first), stageNames.indexOf(last) + 1);
}

/** Whether an open project has come as far as `milestone`. */
export function hasReached(stage: Stage, milestone: Stage): boolean {
  return stagesBetween(milestone, 'PAID').includes(stage);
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

/**
 * Where a project can be sent back to, nearest first. It cannot go back past an accepted offer or out of a drawdown.
 */
export function sendBackTargets(stage: Stage): Stage[] {
  const raiser = raisedFrom(stage);
  if (raiser) return [raiser];
  if (stage === 'PROPOSALREJECTED') return sendBackTargets('AWAITINGPROPOSAL');
  const floors: Stage[] = ['AWAITINGREQUESTFORPAYMENT', 'AWAITINGCONTRACT', 'ELIGIBILITY'];
  const floor = floors.find((each) => hasReached(stage, each));
  if (!floor) return [];
  return straightPath
    .slice(straightPath.indexOf(floor), straightPath.indexOf(stage))
    .filter((each) => !isAutomatic(each))
    .reverse();
}
