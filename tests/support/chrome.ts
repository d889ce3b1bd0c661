import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell is Chromium without its windows, and opens a page for half the CPU. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export function findChrome(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : onPath).find((path) => existsSync(path));
}
