import { cpSync } from 'node:fs';
import { cached } from '#infra/build/cache.ts';
import { seedDemo } from '#infra/seed/seed.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { type FundOptions, openFund, scratchFolder, startFund, type TestFund } from './fund.ts';

async function seedInto(dataFolder: string): Promise<void> {
  const { stack } = await openFund({ dataFolder });
  await seedDemo(stack, () => undefined).finally(stack.stop);
}

/** The demo's data folder, seeded once a day for each version of the source. CI gives the one that it has filled. */
async function seededFolder(): Promise<string> {
  if (process.env.DEMO_FOLDER) return process.env.DEMO_FOLDER;
  return cached('demo', ['shared', 'functions', 'infra'], seedInto, dateAt(new Date().toISOString()));
}

/** A fund of its own that starts as the demo. */
export async function seededFund(options: FundOptions = {}): Promise<TestFund> {
  const dataFolder = scratchFolder();
  cpSync(await seededFolder(), dataFolder, { recursive: true });
  return startFund({ ...options, dataFolder });
}
