import type { Key } from '#functions/platform/item.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { ABSENT, getItem, getItems, putItem } from '#functions/platform/table.ts';
import { userIn, userKey, usersWithRole } from '#functions/store/users.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import { personOf, type User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';

/**
 * An administrator whose removal has been allowed but may not be written yet. It applies only to this revision of the
 * user.
 */
interface Leaver {
  id: number;
  revision: number;
  at: string;
}

const leaversKey: Key = { pk: 'ADMINISTRATORS', sk: 'LEAVING' };

/** Longer than any request. */
const LEAVING_SECONDS = 60;

/** An administrator whose role has an end date doesn't count, because the fund would have none after that date. */
export function isPermanentAdministrator(user: User, today: string): boolean {
  return personOf(user, today).roles.includes('administrator') && !user.roleEnds.administrator;
}

/** The index can lag, so each administrator that it lists is read again from the table. */
export async function assertAnotherRemains(id: number, today: string, leavers: readonly Leaver[] = []): Promise<void> {
  const others = (await usersWithRole('administrator', today)).filter((other) => other.id !== id);
  const users = (await getItems(others.map(({ sub }) => userKey(sub)))).map(userIn);
  const isLeaving = (user: User): boolean => leavers.some((it) => it.id === user.id && it.revision === user.revision);
  if (users.some((user) => user && isPermanentAdministrator(user, today) && !isLeaving(user))) return;
  throw new Refusal('conflict', 'This is the last administrator. Give the role to someone else first.');
}

/**
 * Every removal is first written to one shared item, so two administrators who remove each other at once can't both
 * succeed.
 */
export function claimRemoval({ id, revision }: User, { now, today }: Context): Promise<true> {
  return untilWon(async () => {
    const item = await getItem<Leaver[]>(leaversKey);
    const leavers = (item?.data ?? []).filter(({ at }) => at > addSeconds(now, -LEAVING_SECONDS));
    await assertAnotherRemains(id, today, leavers);
    const turn = Number(item?.attributes.turn ?? 0);
    const claimed = [...leavers, { id, revision, at: now }];
    return (await putItem(leaversKey, claimed, { turn: turn + 1 }, item ? { turn } : ABSENT)) || LOST;
  });
}
