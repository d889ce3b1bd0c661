import { setTimeout as sleep } from 'node:timers/promises';
import { isNamed, messageOf, NewerData } from '#functions/platform/errors.ts';
import { FORMAT } from '#functions/platform/item.ts';
import { unfinished } from '#functions/store/migrations/migration.ts';
import { assertKnown } from '#functions/store/migrations/progress.ts';
import { migrations } from '#functions/workers/migrations.ts';
import { jobs, type WorkflowTask, workflowTasks } from '#shared/project/workflow-tasks.ts';
import { migrationStatus, runToEnd } from './migrate.ts';
import type { Invoke } from './reach-lambda.ts';

/** What a deploy does about stored data, before and after it replaces the code. */

const work: WorkflowTask[] = [...Object.values(workflowTasks), ...Object.values(jobs)];

/** How long the old code can go on writing after a deploy. Audit packs run for longer, but they change no project. */
const OLD_CODE_SECONDS = Math.max(
  ...work.filter(({ lambda }) => lambda !== 'packs').map((each) => each.timeoutSeconds),
);

/** Checks with the deployed release first, so that deploying an older one is refused before anything is replaced. */
export async function refuseDowngrade(invoke: Invoke, warn: (line: string) => void = console.warn): Promise<void> {
  const deployed = await migrationStatus(invoke).catch((error: unknown) => {
    // Either nothing is deployed yet, or the deployed release is the first one, which has no `migrate` Lambda.
    if (isNamed(error, 'ResourceNotFoundException')) return;
    // Only a warning, because a broken release must not block the deploy that fixes it.
    warn(`The deployed release could not say how far its data is migrated. ${messageOf(error)}`);
  });
  if (!deployed) return;
  if (deployed.format > FORMAT)
    throw new NewerData(`it is in format ${deployed.format}, and this release reads ${FORMAT}`);
  const begun = deployed.migrations.filter(({ state }) => state !== 'waiting').map(({ name }) => name);
  assertKnown(begun, migrations);
}

export async function migrateAfterDeploy(invoke: Invoke): Promise<void> {
  const report = await migrationStatus(invoke);
  if (!report.isEmpty && unfinished(report).length > 0) {
    console.log(
      `The new release is live. Migrating in ${OLD_CODE_SECONDS} seconds, once the old one's work has ended…`,
    );
    await sleep(OLD_CODE_SECONDS * 1000);
  }
  await runToEnd(invoke);
}
