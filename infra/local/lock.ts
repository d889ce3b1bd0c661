import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';

const holderSchema = z.object({ folder: z.string(), control: z.string(), token: z.string() });

/** Says which running stack has a data folder open, and how to reach it. */
export type Holder = z.output<typeof holderSchema>;

const fileIn = (folder: string): string => join(folder, 'running.json');

/**
 * Asks the recorded holder to confirm, because the lock may have been left by a crash or copied from another folder.
 */
export async function holderOf(folder: string): Promise<Holder | undefined> {
  if (!existsSync(fileIn(folder))) return undefined;
  try {
    const holder = holderSchema.parse(JSON.parse(readFileSync(fileIn(folder), 'utf8')));
    if (holder.folder !== folder) return undefined;
    const reply = await fetch(`${holder.control}/${holder.token}`, { signal: AbortSignal.timeout(3000) });
    return reply.status === 204 ? holder : undefined;
  } catch {
    return undefined;
  }
}

/** Returns a function that releases the lock. */
export function hold(holder: Holder): () => void {
  writeFileSync(fileIn(holder.folder), JSON.stringify(holder), { mode: 0o600 });
  return () => rmSync(fileIn(holder.folder), { force: true });
}
