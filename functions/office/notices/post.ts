import { hurryJob, jobDue } from '#functions/platform/jobs.ts';
import { ABSENT, putItem } from '#functions/platform/table.ts';
import { noticeKey, type StoredNotice } from './store.ts';

/**
 * Stores a notice, and returns whether it was new. Only the caller that stored it mails it, so a repeated id is mailed
 * once.
 */
export function claimNotice(notice: StoredNotice, now: string, isMailed: boolean): Promise<boolean> {
  return putItem(noticeKey(notice), notice, isMailed ? jobDue('sendMail', now) : {}, ABSENT);
}

/** Sends a notice that does not come from a project's event. The workflow sends the mail. */
export async function postNotice(notice: StoredNotice, now: string): Promise<void> {
  if (await claimNotice(notice, now, true)) await hurryJob('sendMail', noticeKey(notice), now);
}
