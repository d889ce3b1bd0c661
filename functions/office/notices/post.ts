import { hurryJob, jobDue } from '#functions/platform/jobs.ts';
import { ABSENT, putItem } from '#functions/platform/table.ts';
import { noticeKey, type StoredNotice } from './store.ts';

/** Storing a notice is also the claim to mail it, so posting the same id twice mails it once. Says if it was new. */
export function claimNotice(notice: StoredNotice, now: string, isMailed: boolean): Promise<boolean> {
  return putItem(noticeKey(notice), notice, isMailed ? jobDue('sendMail', now) : {}, ABSENT);
}

/** Tells someone of a thing that no project's event covers. The workflow sends the mail. */
export async function postNotice(notice: StoredNotice, now: string): Promise<void> {
  if (await claimNotice(notice, now, true)) await hurryJob('sendMail', noticeKey(notice), now);
}
