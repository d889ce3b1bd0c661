import { usersWithRole } from '#functions/store/users.ts';
import { whyNoQuorum } from '#shared/assessment/approval/no-quorum.ts';
import { quorumFor } from '#shared/assessment/approval/quorum.ts';
import { approvalTasks } from '#shared/assessment/credit/records.ts';
import { type Person, type Role, roleLabels } from '#shared/lib/roles.ts';
import { personOf } from '#shared/office/people/user.ts';
import { ownsTask } from '#shared/project/access.ts';
import type { Context, Project, ProjectEvent } from '#shared/project/model.ts';
import { isStaffTask, openedBy, openTask } from '#shared/project/progress.ts';
import type { Notice } from '#shared/project/rule-types.ts';

async function holdersOf(role: Role, { today }: Context): Promise<Person[]> {
  return (await usersWithRole(role, today)).map((user) => personOf(user, today));
}

export async function whyNoQuorumToday(project: Project, context: Context): Promise<string> {
  if (!openTask(project.head, 'AWAITINGCIC')) return '';
  return whyNoQuorum(project, await holdersOf('committeeMember', context), quorumFor(project, context));
}

async function noQuorumNotices(project: Project, context: Context): Promise<Notice[]> {
  const why = await whyNoQuorumToday(project, context);
  const notice = { subject: 'The committee cannot reach a quorum', paragraphs: [why] };
  return why ? (['administrator', 'fundManager'] as const).map((to) => ({ to, ...notice })) : [];
}

async function noApproverNotices({ head }: Project, context: Context): Promise<Notice[]> {
  const open = approvalTasks.map((task) => openTask(head, task)).find(Boolean);
  if (!open || !isStaffTask(open)) return [];
  const holders = await holdersOf(open.owner, context);
  if (holders.some((person) => ownsTask(head, person, open) && !open.except?.includes(person.id))) return [];
  const why = `No ${roleLabels[open.owner].toLowerCase()} is left who may approve this credit.`;
  const mend = 'The risk officer can send it to the committee, or an administrator can give someone else the role.';
  const notice = { subject: 'Nobody can approve this credit', paragraphs: [why, mend] };
  return (['riskOfficer', 'administrator'] as const).map((to) => ({ to, ...notice }));
}

/** Tells those who can mend it, if a vote or an approval that has just opened, or lost someone, cannot be decided. */
export async function nobodyToDecideNotices(
  event: ProjectEvent,
  project: Project,
  context: Context,
): Promise<Notice[]> {
  const isRecusal = event.action === 'vote' && event.subject === 'recused';
  const concerns = (...tasks: string[]): boolean =>
    isRecusal || openedBy(event).some(({ task }) => tasks.includes(task));
  return [
    ...(concerns('AWAITINGCIC') ? await noQuorumNotices(project, context) : []),
    ...(concerns(...approvalTasks) ? await noApproverNotices(project, context) : []),
  ];
}
