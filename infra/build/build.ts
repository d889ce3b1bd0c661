import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '#infra/paths.ts';
import { cached } from './cache.ts';

/** Each part is made in a process of its own: they run side by side, and each reads the source as it is now. */
async function make(part: 'lambdas' | 'seeder' | 'site' | 'templates', folder: string): Promise<void> {
  const script = join(packageRoot, 'infra/build/make.ts');
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, ['--import', 'tsx', script, part, folder], {
    cwd: packageRoot,
    env,
  }).catch((error: { stderr?: string }) => {
    throw new Error(`The ${part} could not be built.\n${error.stderr}`);
  });
}

export function buildLambdas(): Promise<string> {
  const sources = ['shared', 'functions', 'infra/build', 'infra/cdk/lambdas.ts'];
  return cached('lambdas', sources, (folder) => make('lambdas', folder));
}

export function buildSeeder(): Promise<string> {
  const sources = ['shared', 'functions', 'infra/build', 'infra/seed/in-process'];
  return cached('seeder', sources, (folder) => make('seeder', folder));
}

export function buildSite(): Promise<string> {
  return cached('site', ['shared', 'web', 'infra/build'], (folder) => make('site', folder));
}

/**
 * The synthesized templates that the local stack runs. Of the routes, they depend on the keys and areas alone. A process
 * that outlives a change to the source has old ones in memory, so it passes `isSourceNewer`.
 */
export async function buildTemplates(isSourceNewer = false): Promise<string> {
  const tables = [
    'shared/project/stages.ts',
    'shared/project',
    'shared/lib/api/route.ts',
    'shared/lib/values/password.ts',
  ];
  const sources = [
    ...(isSourceNewer ? ['shared'] : tables),
    'functions/platform/indexes.ts',
    'infra/build',
    'infra/cdk',
  ];
  const routes = (await import('#shared/engine/routes.ts')).allRoutes.map(({ key, area }) => [key, area]);
  return cached('templates', sources, (folder) => make('templates', folder), routes);
}
