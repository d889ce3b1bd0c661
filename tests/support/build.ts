import { buildCombined, buildLambdas, buildSite, buildTemplates } from '#infra/build/build.ts';
import type { Build } from '#infra/local/stack.ts';

/** CI tests the very bundles that are deployed. Elsewhere a quick build after each edit matters more. */
export async function buildForTests(withSite = false): Promise<Build> {
  // The seeder runs from the combined build, in CI too.
  const [combined, deployed, templates, site] = await Promise.all([
    buildCombined(),
    process.env.CI ? buildLambdas() : undefined,
    buildTemplates(),
    withSite ? buildSite() : undefined,
  ]);
  return { lambdas: deployed ?? combined, templates, site };
}
