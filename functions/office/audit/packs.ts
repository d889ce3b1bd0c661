import type { Call } from '#functions/platform/context.ts';
import { getItem } from '#functions/platform/table.ts';
import { logAccess } from '#functions/store/access-log.ts';
import { openHead } from '#functions/store/projects/load.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import type { PackStatus } from '#shared/office/audit/routes.ts';
import { type Criteria, MOST_PROJECTS_IN_A_PACK } from '#shared/office/audit/selection.ts';
import { assertMayRead } from '#shared/project/access.ts';
import type { Head } from '#shared/project/model.ts';
import {
  hasExpired,
  justOrdered,
  orderPack,
  type Pack,
  projectPackKey,
  selectionPackKey,
  statusOf,
} from './pack-store.ts';
import { select } from './selection.ts';

/**
 * A failure is reported for this long, so that whoever is waiting can read it. After that, asking starts another try.
 */
const FAILURE_SHOWN_SECONDS = 600;

function isCurrent(pack: Pack, head: Head, now: string, again: boolean): boolean {
  if (pack.status === 'failed') return !again && now < addSeconds(pack.at, FAILURE_SHOWN_SECONDS);
  return pack.status === 'building' || (pack.lastHashes.includes(head.lastHash) && !hasExpired(pack, now));
}

export async function projectPack(call: Call, id: number, again: boolean): Promise<PackStatus> {
  const { context } = call;
  const key = projectPackKey(id);
  const [{ head }, item] = await Promise.all([openHead(context, id), getItem<Pack>(key)]);
  assertMayRead(head, context.actor, 'checks');
  if (!item || !isCurrent(item.data, head, context.now, again)) {
    // Each pack replaces the one before, so an erasure has only one object to find.
    const objectKey = `projects/${id}/pack.zip`;
    await orderPack(call, key, { projectIds: [id], objectKey, fileName: `${head.projectNumber}-audit-pack.zip` }, item);
    return justOrdered;
  }
  if (item.data.status === 'ready')
    await logAccess(call, { kind: 'export', what: 'exported the audit pack', projectId: id });
  return statusOf(item);
}

export async function orderSelection(
  call: Call,
  criteria: Criteria,
  newId: () => Promise<number>,
): Promise<{ id: number; projectIds: number[] }> {
  const { projects, description } = await select(criteria, call.context);
  if (projects.length === 0)
    throw new Refusal('invalid', 'No project meets these criteria, so there is nothing to export.');
  if (projects.length > MOST_PROJECTS_IN_A_PACK) {
    const limit = `One export holds at most ${MOST_PROJECTS_IN_A_PACK} projects`;
    throw new Refusal('too_large', `${limit}, and these are ${projects.length}. Shorten the period, or draw a sample.`);
  }
  const id = await newId();
  const projectIds = projects.map((project) => project.id);
  const names = { objectKey: `selections/${id}.zip`, fileName: `audit-export-${id}.zip` };
  await orderPack(call, selectionPackKey(id), { projectIds, chosen: description, ...names });
  return { id, projectIds };
}

export async function selectionPack(call: Call, id: number): Promise<PackStatus> {
  const { context } = call;
  const item = await getItem<Pack>(selectionPackKey(id));
  if (!item || hasExpired(item.data, context.now))
    throw new Refusal('not_found', `There is no export ${id}. An export is kept for a day.`);
  if (item.data.status === 'building') return statusOf(item);
  const heads = await Promise.all(item.data.projectIds.map((projectId) => openHead(context, projectId)));
  for (const { head } of heads) assertMayRead(head, context.actor, 'checks');
  if (item.data.status === 'ready') {
    if (heads.some(({ head }) => head.pointers.erasure && !item.data.lastHashes.includes(head.lastHash))) {
      throw new Refusal('not_found', `Export ${id} holds personal data that has since been erased. Make a new one.`);
    }
    const what = `exported the audit pack, as part of export ${id}`;
    await Promise.all(heads.map(({ head }) => logAccess(call, { kind: 'export', what, projectId: head.id })));
  }
  return statusOf(item);
}
