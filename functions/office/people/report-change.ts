import { postNotice } from '#functions/office/notices/post.ts';
import type { StoredNotice } from '#functions/office/notices/store.ts';
import { logAccess } from '#functions/store/access-log.ts';
import { usersWithRole } from '#functions/store/users.ts';
import { describeRoles, entriesFor, newSigningRoles } from '#shared/office/people/changes.ts';
import type { User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';

type Message = Pick<StoredNotice, 'subject' | 'paragraphs' | 'path'>;

/** Fund managers hear of changes to signers and controls, so that an administrator cannot make them unnoticed. */
export async function notifyFundManagers({ now, today }: Context, topic: string, message: Message): Promise<void> {
  const managers = await usersWithRole('fundManager', today);
  const notice = { ...message, id: `${now}_${topic}`, at: now, projectNumber: '' };
  await Promise.all(managers.map(({ id }) => postNotice({ ...notice, userId: id }, now)));
}

export async function reportChange(before: User, after: User, context: Context): Promise<void> {
  const commandId = `user-${before.id}-${before.revision}`;
  const entries = entriesFor(before, after, context.actor.id);
  await Promise.all(entries.map((entry) => logAccess({ context, commandId }, entry)));
  const signing = newSigningRoles(before, after);
  if (signing.length === 0) return;
  await notifyFundManagers(context, commandId, {
    subject: 'Someone new can sign payments',
    paragraphs: [
      `${context.actor.name} has made ${after.profile.fullName} (${after.email}) ${describeRoles(after, signing)}.`,
      'If you did not expect this, ask an administrator to block the account.',
    ],
    path: '/desk/people',
  });
}
