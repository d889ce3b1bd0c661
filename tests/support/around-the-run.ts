import { rmSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { findChrome } from './chrome.ts';
import { scratchFolder } from './scratch.ts';

const NO_BROWSER = 'No Chrome or Chromium is on PATH or in CHROME_PATH';

function warnIfNoBrowser(): void {
  if (findChrome()) return;
  if (process.env.CI) throw new Error(`${NO_BROWSER}, and CI must run the browser tests.`);
  console.warn(`\n${NO_BROWSER}, so the browser tests are SKIPPED.\n`);
}

/** Otherwise both workers would begin by making the same builds. */
async function buildFor(files: string[]): Promise<void> {
  const needsSite = files.some((file) => file.includes('/tests/browser/'));
  if (!needsSite && !files.some((file) => file.includes('/tests/api/'))) return;
  const { buildForTests } = await import('./build.ts');
  await buildForTests(needsSite);
}

export default async function aroundTheRun({ vitest }: TestProject): Promise<() => void> {
  warnIfNoBrowser();
  await buildFor(vitest.state.getPaths());
  const scratch = scratchFolder();
  process.env.SPFUND_SCRATCH = scratch;
  return () => {
    rmSync(scratch, { recursive: true, force: true });
    warnIfNoBrowser();
  };
}
