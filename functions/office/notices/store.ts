import type { Key } from '#functions/platform/item.ts';

export interface StoredNotice {
  /** Unique for its reader. It begins with `at`, so notices sort by time. */
  id: string;
  userId: number;
  at: string;
  subject: string;
  paragraphs: readonly string[];
  path: string;
  /** Empty for a notice that concerns no project. */
  projectNumber: string;
  /** The person whom it names, so that it is erased with them. */
  aboutId?: number;
  /** Mailed even if the reader's account is blocked or closed. */
  isAlarm?: boolean;
}

export const noticesOf = (userId: number): string => `NOTICES#${userId}`;

export function noticeKey({ userId, id }: Pick<StoredNotice, 'userId' | 'id'>): Key {
  return { pk: noticesOf(userId), sk: id };
}

export function readMarkKey(userId: number): Key {
  return { pk: `NOTICES_READ#${userId}`, sk: 'MARK' };
}
