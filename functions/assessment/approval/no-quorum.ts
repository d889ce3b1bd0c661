import { usersWithRole } from '#functions/store/users.ts';
import { whyNoQuorum } from '#shared/assessment/approval/no-quorum.ts';
import { personOf } from '#shared/office/people/user.ts';
import type { Context, Project, ProjectEvent } from '#shared/project/model.ts';
import { openedBy, openTask } from '#shared/project/progress.ts';
import type { Notice } from '#shared/project/rule-types.ts';

export async function whyNoQuorumToday(project: Project, { today, settings }: Context): Promise<string> {
  if (!openTask(project.head, 'AWAITINGCIC')) return '';
  const members = (await usersWithRole('committeeMember', today)).map((user) => personOf(user, today));
  return whyNoQuorum(project, members, settings.quorum);
}

export async function noQuorumNotices(event: ProjectEvent, project: Project, context: Context): Promise<Notice[]> {
  const isRecusal = event.action === 'vote' && event.subject === 'recused';
  if (!isRecusal && !openedBy(event).some(({ task }) => task === 'AWAITINGCIC')) return [];
  const why = await whyNoQuorumToday(project, context);
  const notice = { subject: 'The committee cannot reach a quorum', paragraphs: [why] };
  return why ? (['administrator', 'fundManager'] as const).map((to) => ({ to, ...notice })) : [];
}
