import type { Head, OpenTask } from '#shared/project/model.ts';
import { raisedFrom } from '#shared/project/paths.ts';
import type { Stage } from '#shared/project/stages.ts';
import { type TaskKey, taskOf } from '#shared/project/task-table.ts';
import { type Plan, tasksBefore } from './plan.ts';

const REQUEST = 'AWAITINGREQUESTFORPAYMENT';

/** Nothing goes back out of a drawdown, across the accepted offer, or to before the first question. */
function floorUnder(plan: Plan, task: TaskKey): (earlier: TaskKey) => boolean {
  const before = tasksBefore(plan, task);
  if (before.has(REQUEST)) return (earlier) => earlier === REQUEST || tasksBefore(plan, earlier).has(REQUEST);
  const accepted = [...before].find((each) => taskOf(each).stage === 'AWAITINGPROPOSALACCEPTANCE');
  return (earlier) => tasksBefore(plan, earlier).has(accepted ?? 'AWAITINGAPPLICATION');
}

/** The tasks that this one can be sent back to, nearest first, each under the stage that it shows as. */
export function sendBackTargets(
  plan: Plan,
  finished: Head['finished'],
  open: OpenTask,
): { stage: Stage; label: string }[] {
  const targetOf = (task: TaskKey): { stage: Stage; label: string } => {
    const { stage, label } = taskOf(task);
    return { stage, label };
  };
  if (raisedFrom(open.stage)) return [targetOf(open.task)];
  if (plan.find(({ task }) => task === open.task)?.followsPayout) return [];
  const isAboveFloor = floorUnder(plan, open.task);
  // Once the committee has a credit paper, it cannot go back to the approvers.
  const isWithCommittee = open.task === 'AWAITINGCIC' || (finished.AWAITINGCIC && !finished.AWAITINGCIC.isSkipped);
  const isApproval = (task: TaskKey): boolean => task !== 'AWAITINGCIC' && taskOf(task).stage === 'AWAITINGCIC';
  const targets = plan
    .filter(({ task }) => !(isWithCommittee && isApproval(task)))
    .filter(({ task }) => tasksBefore(plan, open.task).has(task) && isAboveFloor(task))
    .filter(
      ({ task, onlyIf }) =>
        taskOf(task).owner !== 'workflow' && (task === REQUEST || !onlyIf || !finished[task]?.isSkipped),
    )
    .map(({ task }) => targetOf(task))
    // Offering again is how a rejected offer goes back to the proposal.
    .filter(({ stage }) => open.stage !== 'PROPOSALREJECTED' || stage !== 'AWAITINGPROPOSAL');
  return targets.filter(({ stage }, index) => targets.findIndex((each) => each.stage === stage) === index).reverse();
}
