import { SESv2Client, SendEmailCommand } from '@aws-sdk/client-sesv2';
import { clientOptions } from '#functions/platform/client-options.ts';
import { setting } from '#functions/platform/environment.ts';
import { jobDone } from '#functions/platform/jobs.ts';
import { log } from '#functions/platform/log.ts';
import { getItem, updateItem } from '#functions/platform/table.ts';
import { findUser } from '#functions/store/users.ts';
import type { Job } from '#functions/workers/task-handler.ts';
import { isActive, type User } from '#shared/office/people/user.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import { composeMessage } from './message.ts';
import { noticeKey, type StoredNotice } from './store.ts';

const ses = new SESv2Client({ ...clientOptions(5), region: setting('MAIL_REGION') });

/**
 * With the sweep's backoff, this is about a day of trying. The notice stays in the app even if the mail is given up.
 */
const MOST_ATTEMPTS = 30;

/**
 * The mail is sent first and marked as sent afterwards, so a crash between the two repeats a mail but never loses one.
 */
export async function mailNotice(notice: StoredNotice, reader: User, { brand }: Settings): Promise<void> {
  const { subject, text, html } = composeMessage(notice, reader.profile.fullName, brand, setting('SITE_URL'));
  const utf8 = (Data: string): { Data: string; Charset: string } => ({ Data, Charset: 'UTF-8' });
  await ses.send(
    new SendEmailCommand({
      FromEmailAddress: setting('MAIL_FROM'),
      ConfigurationSetName: setting('MAIL_CONFIGURATION_SET'),
      Destination: { ToAddresses: [reader.email] },
      Content: { Simple: { Subject: utf8(subject), Body: { Text: utf8(text), Html: utf8(html) } } },
    }),
  );
  await updateItem(noticeKey(notice), jobDone, { job: 'sendMail' });
}

export const sendMail: Job = async ({ context }, { key }) => {
  const item = await getItem<StoredNotice>(key);
  if (!item?.attributes.job) return;
  const reader = await findUser(item.data.userId);
  const isHopeless = Number(item.attributes.attempts) > MOST_ATTEMPTS;
  const isReachable = reader && (isActive(reader) || (item.data.isAlarm && !reader.erasedAt));
  if (isReachable && !isHopeless) return mailNotice(item.data, reader, context.settings);
  if (isHopeless) log.error('A mail was given up.', { userId: item.data.userId, notice: item.data.id });
  await updateItem(key, jobDone, { job: 'sendMail' });
};
