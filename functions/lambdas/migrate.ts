import { contextFor } from '#functions/platform/context.ts';
import type { MigrateRequest, MigrationReport } from '#functions/store/migrations/migration.ts';
import { reportOn, runMigrations } from '#functions/store/migrations/run.ts';
import { loadSettings } from '#functions/store/settings.ts';
import { migrations } from '#functions/workers/migrations.ts';
import { theWorkflow } from '#shared/lib/roles.ts';

/** Short, so that the operator sees progress, and the last batch has the rest of the Lambda's time to finish in. */
const SLICE_MS = 10_000;

/** One slice of `spfund migrate`, which calls again until all is done. No route leads here. */
export async function handler({ now, statusOnly }: MigrateRequest): Promise<MigrationReport> {
  // A later release's data is refused here, before its settings are parsed.
  const before = await reportOn(migrations);
  if (statusOnly) return before;
  const endsAt = performance.now() + SLICE_MS;
  const context = contextFor(theWorkflow, now, await loadSettings());
  await runMigrations(migrations, { context, isOutOfTime: () => performance.now() > endsAt });
  return reportOn(migrations);
}
