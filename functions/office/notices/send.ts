import { jobDue } from '#functions/platform/jobs.ts';
import { log } from '#functions/platform/log.ts';
import { ABSENT, putItem } from '#functions/platform/table.ts';
import type { User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';
import { mailNotice } from './mail.ts';
import { noticeKey, type StoredNotice } from './store.ts';

/** Stores a notice, and mails it unless it is quiet. Only the caller that stored it mails it, so a repeat sends nothing. */
export async function sendNotice(notice: StoredNotice, reader: User, context: Context, isQuiet = false): Promise<void> {
  const isNew = await putItem(noticeKey(notice), notice, isQuiet ? {} : jobDue('sendMail', context.now), ABSENT);
  if (!isNew || isQuiet) return;
  await mailNotice(notice, reader, context.settings).catch((error: unknown) =>
    log.warn('A mail was not sent, so the sweep will try again.', { notice: notice.id, error }),
  );
}
