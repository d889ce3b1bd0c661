import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '#functions/platform/errors.ts';
import {
  type MigrateRequest,
  type MigrationReport,
  type MigrationStatus,
  unfinished,
} from '#functions/store/migrations/migration.ts';
import { dataFolder } from './local-settings.ts';
import { fundOptions, type Invoke, withLambda } from './reach-lambda.ts';

function ask(invoke: Invoke, statusOnly: boolean): Promise<MigrationReport> {
  const request: MigrateRequest = { now: new Date().toISOString(), statusOnly };
  return invoke<MigrationReport>(request).catch((error: Error) => {
    // The local stack puts an error's name before its message.
    error.message = error.message.replace(/^Error: /, '');
    throw error;
  });
}

export const migrationStatus = (invoke: Invoke): Promise<MigrationReport> => ask(invoke, true);

function describe({ name, summary, state, visited }: MigrationStatus): string {
  return `${name}: ${state}${state === 'waiting' ? '' : `, ${visited} visited`}. ${summary}`;
}

/** Calls the `migrate` Lambda, a slice at a time, until every migration is done. It is silent if none was due. */
export async function runToEnd(invoke: Invoke, say: (line: string) => void = console.log): Promise<void> {
  let report = await migrationStatus(invoke);
  do {
    const due = report.isEmpty ? [] : unfinished(report).map(({ name }) => name);
    report = await ask(invoke, false).catch((cause: unknown) => {
      const advice = 'What was migrated is kept. Put the cause right, then run `spfund migrate` to carry on.';
      throw new Error(`${messageOf(cause)}\n${advice}`, { cause });
    });
    const worked = report.migrations.filter(({ name, state }) => due.includes(name) && state !== 'waiting');
    for (const migration of worked) say(`Migration ${describe(migration)}`);
  } while (unfinished(report).length > 0);
}

export async function migrate(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { ...fundOptions, status: { type: 'boolean' } } });
  if (!values.aws && !existsSync(join(dataFolder(), 'dynamodb'))) {
    throw new Error(
      `There is no fund in ${dataFolder()}. Name its folder with DATA_DIR, or a deployed one with --aws.`,
    );
  }
  await withLambda('migrate', values, async (invoke) => {
    if (!values.status) await runToEnd(invoke);
    const report = await migrationStatus(invoke);
    if (values.status) for (const migration of report.migrations) console.log(describe(migration));
    console.log(
      unfinished(report).length > 0
        ? 'The data is not up to date. Run this again without --status.'
        : `The data is up to date, in format ${report.format}.`,
    );
  });
}
