import type { Key } from '#functions/platform/item.ts';
import { LOST, untilWon } from '#functions/platform/retry.ts';
import { ABSENT, getItem, getItems, putItem } from '#functions/platform/table.ts';
import { userIn, userKey, usersWithRole } from '#functions/store/users.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import { personOf, type User } from '#shared/office/people/user.ts';
import type { Context } from '#shared/project/model.ts';

/** An administrator whose removal was allowed, and may be about to be written over this revision of them. */
interface Leaver {
  id: number;
  revision: number;
  at: string;
}

const leaversKey: Key = { pk: 'ADMINISTRATORS', sk: 'LEAVING' };

/** Longer than any request. */
const LEAVING_SECONDS = 60;

/** Cover runs out, so it doesn't count. */
export function isLastingAdministrator(user: User, today: string): boolean {
  return personOf(user, today).roles.includes('administrator') && !user.roleEnds.administrator;
}

/** The index only suggests who to look at. Their own items decide. */
export async function assertAnotherRemains(id: number, today: string, leavers: readonly Leaver[] = []): Promise<void> {
  const others = (await usersWithRole('administrator', today)).filter((other) => other.id !== id);
  const users = (await getItems(others.map(({ sub }) => userKey(sub)))).map(userIn);
  const isLeaving = (user: User): boolean => leavers.some((it) => it.id === user.id && it.revision === user.revision);
  if (users.some((user) => user && isLastingAdministrator(user, today) && !isLeaving(user))) return;
  throw new Refusal('conflict', 'This is the last administrator. Give the role to someone else first.');
}

/** Removals take turns on one item, so two administrators who remove each other at once can't both succeed. */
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
