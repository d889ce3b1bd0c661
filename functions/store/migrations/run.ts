import { messageOf } from '#functions/platform/errors.ts';
import { FORMAT } from '#functions/platform/item.ts';
import { lastId } from '#functions/platform/table.ts';
import type { Context } from '#shared/project/model.ts';
import type { Migration, MigrationReport, MigrationStatus } from './migration.ts';
import { type Begun, loadProgress, type Progress, saveProgress } from './progress.ts';

/**
 * Runners take no lock, so a crash leaves nothing to wait for. Each saves its progress on condition that nobody else
 * has, and one that loses goes on from the winner's checkpoint. That is why a visit must be safe to repeat.
 */

export interface Slice {
  context: Context;
  /** Asked at each checkpoint. */
  isOutOfTime: () => boolean;
}

/** Walks until the migration is done, the time is up, or another runner gets ahead. */
async function carryOn({ name, walk }: Migration, read: Progress, { context, isOutOfTime }: Slice): Promise<void> {
  let begun: Begun = read.begun[name] ?? { visited: 0 };
  // The name is stored before any work, so that an earlier release refuses data that is half migrated.
  let progress = read.begun[name] ? read : await saveProgress(read, { [name]: begun });
  if (!progress) return;
  for await (const { cursor, visited } of walk({ context, commandId: `migrate/${name}` }, begun.cursor)) {
    begun = { cursor, visited: begun.visited + visited };
    progress = await saveProgress(progress, { [name]: begun });
    if (!progress || isOutOfTime()) return;
  }
  await saveProgress(progress, { [name]: { visited: begun.visited, finishedAt: context.now } });
}

/** Runs the unfinished migrations in order, for as long as there is time. */
export async function runMigrations(migrations: readonly Migration[], slice: Slice): Promise<void> {
  do {
    const progress = await loadProgress(migrations);
    const next = migrations.find(({ name }) => !progress.begun[name]?.finishedAt);
    if (!next) {
      // This item's format stands for the whole table's, so it is raised even by a release that has no migration.
      if (progress.format !== FORMAT) await saveProgress(progress, {});
      return;
    }
    await carryOn(next, progress, slice).catch((cause: unknown) => {
      throw new Error(`The migration "${next.name}" stopped. ${messageOf(cause)}`, { cause });
    });
  } while (!slice.isOutOfTime());
}

export async function reportOn(migrations: readonly Migration[]): Promise<MigrationReport> {
  const [progress, lastUserId] = await Promise.all([loadProgress(migrations), lastId('user')]);
  const statusOf = ({ name, summary }: Migration): MigrationStatus => {
    const begun = progress.begun[name];
    if (!begun) return { name, summary, state: 'waiting', visited: 0 };
    return { name, summary, state: begun.finishedAt ? 'done' : 'begun', visited: begun.visited };
  };
  return { format: FORMAT, isEmpty: lastUserId === 0, migrations: migrations.map(statusOf) };
}
