import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import { type ControlName, controlOf } from './controls.ts';
import { type PlanName, shippedPlans } from './shipped-plans.ts';

/** The reviews that only advise. Every other task makes something that a later one works from. */
const advisory: readonly TaskKey[] = [
  'VERIFIEDDOCUMENTSFM',
  'AWAITINGVETTING',
  'INITIALRISK',
  'PRESENTINGINITIALRISK',
  'ERC',
  'FMPROJECTVIABILITY',
  'AWAITINGTEC',
  'TECMEETING',
  'TECDIRECTORRECOMENDATION',
  'AWAITINGBRIEF',
  'AWAITINGFINALRISK',
  'AWAITINGBASELINE',
];

/** What a product may choose about one task of its plan. */
export interface TaskChoices {
  task: TaskKey;
  /** Only staff's tasks have a target. */
  canSetHours: boolean;
  /** The plan has a rule for it, which the product can do without. */
  canBeByHand: boolean;
  canBeLeftOut: boolean;
  /** The control that it carries out. */
  control?: ControlName;
}

export function choicesOn(plan: PlanName): TaskChoices[] {
  return shippedPlans[plan].map(({ task, byRule }) => ({
    task,
    canSetHours: taskOf(task).owner !== 'applicant' && taskOf(task).owner !== 'workflow',
    canBeByHand: byRule !== undefined,
    canBeLeftOut: advisory.includes(task),
    control: controlOf(task),
  }));
}

export function hasMandates(plan: PlanName): boolean {
  return shippedPlans[plan].some(({ task }) => task === 'firstApproval');
}
