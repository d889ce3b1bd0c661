import { findUser, usersWithRole } from '#functions/store/users.ts';
import { projectPath } from '#shared/lib/site-paths.ts';
import { isActive, type User } from '#shared/office/people/user.ts';
import type { Context, Head, ProjectEvent } from '#shared/project/model.ts';
import type { Notice } from '#shared/project/rule-types.ts';
import { sendNotice } from './send.ts';
import type { StoredNotice } from './store.ts';

async function named(id: number | null): Promise<User[]> {
  const user = id === null ? undefined : await findUser(id);
  return user && isActive(user) ? [user] : [];
}

/** Staff are not notified of their own actions, and never get a staff notice about their own application. */
async function readersOf({ to }: Notice, head: Head, event: ProjectEvent, today: string): Promise<User[]> {
  if (to === 'applicant') return named(head.userId);
  if (typeof to === 'number') return named(to);
  const staff = await (to === 'projectManager' ? named(head.managerId) : usersWithRole(to, today));
  return staff.filter(({ id }) => id !== event.actorId && id !== head.userId);
}

export async function deliver(context: Context, head: Head, event: ProjectEvent, notices: Notice[]): Promise<void> {
  for (const [index, notice] of notices.entries()) {
    for (const reader of await readersOf(notice, head, event, context.today)) {
      const stored: StoredNotice = {
        id: `${event.at}_${head.id}_${event.seq}_${index}`,
        userId: reader.id,
        at: event.at,
        subject: notice.subject,
        paragraphs: notice.paragraphs.filter(Boolean),
        path: projectPath(reader.id === head.userId ? 'applicant' : 'staff', head.id) + (notice.path ?? ''),
        projectNumber: head.projectNumber,
      };
      await sendNotice(stored, reader, context, notice.quiet);
    }
  }
}
