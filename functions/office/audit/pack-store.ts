import contentDisposition from 'content-disposition';
import type { Call } from '#functions/platform/context.ts';
import { setting } from '#functions/platform/environment.ts';
import type { Item, Key } from '#functions/platform/item.ts';
import { hurryJob, jobDue } from '#functions/platform/jobs.ts';
import { ABSENT, putItem } from '#functions/platform/table.ts';
import { addSeconds } from '#shared/lib/values/dates.ts';
import type { PackStatus } from '#shared/office/audit/routes.ts';

const DAY_SECONDS = 86_400;

/** Each is a day less than the bucket keeps the zip, so that we never link to one that has been deleted. */
const RETENTION_DAYS = { project: 29, selection: 1 };

export interface PackOrder {
  projectIds: number[];
  /** For several projects: how they were chosen, in words. */
  chosen?: string;
  objectKey: string;
  fileName: string;
}

export interface Pack extends PackOrder {
  status: 'building' | 'ready' | 'failed';
  /** When it was asked for, or when the job that finished it began. */
  at: string;
  /** The hash of each project's latest event when the pack was made. */
  lastHashes: string[];
  size: number | null;
  problems: string[];
}

export const projectPackKey = (id: number): Key => ({ pk: `PACK#${id}`, sk: 'PACK' });
export const selectionPackKey = (id: number): Key => ({ pk: `SELECTION#${id}`, sk: 'PACK' });

export function hasExpired({ status, chosen, at }: Pack, now: string): boolean {
  return status === 'ready' && addSeconds(at, RETENTION_DAYS[chosen ? 'selection' : 'project'] * DAY_SECONDS) < now;
}

/**
 * If several people ask at once, only one write succeeds and starts the job. `run` stops a late job from overwriting a
 * newer order.
 */
export async function orderPack(
  { context: { now } }: Call,
  key: Key,
  order: PackOrder,
  before?: Item<Pack>,
): Promise<void> {
  const pack: Pack = { ...order, status: 'building', at: now, lastHashes: [], size: null, problems: [] };
  const run = before?.attributes.run;
  const attributes = { run: Number(run ?? 0) + 1, progress: 0, ...jobDue('makePack', now) };
  if (await putItem(key, pack, attributes, before ? { run } : ABSENT)) await hurryJob('makePack', key, now);
}

export const justOrdered: PackStatus = {
  status: 'building',
  url: null,
  progress: 0,
  size: null,
  madeAt: null,
  problems: [],
};

export async function statusOf({ data, attributes }: Item<Pack>): Promise<PackStatus> {
  const { status, objectKey, fileName, size, at, problems } = data;
  if (status !== 'ready') return { ...justOrdered, status, problems, progress: Number(attributes.progress ?? 0) };
  // Loaded on demand, so that reports don't wait for the S3 client.
  const { linkToObject } = await import('#functions/platform/object-link.ts');
  return {
    status,
    url: await linkToObject({
      Bucket: setting('PACKS_BUCKET'),
      Key: objectKey,
      ResponseContentDisposition: contentDisposition(fileName),
    }),
    progress: 100,
    size,
    madeAt: at,
    problems,
  };
}
