import type { Page } from 'playwright-core';

/** What a person has entered on one device. */
export interface Entries {
  typed: number;
  uploads: number;
}

/** Runs in the page. A field counts once, however many keys it takes. */
function reportEntries(): void {
  const seen = new WeakMap<EventTarget, string>();
  const report = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    if (['radio', 'checkbox'].includes(target.type) || seen.get(target) === location.pathname) return;
    seen.set(target, location.pathname);
    Object(window).countEntry(target.type === 'file' ? 'uploads' : 'typed');
  };
  addEventListener('input', report, { capture: true });
}

/** Counts from the browser's own input events, from now on. An answer that the site filled in raises none. */
export async function countEntries(page: Page): Promise<Entries> {
  const entries = { typed: 0, uploads: 0 };
  await page.exposeFunction('countEntry', (kind: keyof Entries) => entries[kind]++);
  await page.addInitScript(reportEntries);
  await page.evaluate(reportEntries);
  return entries;
}
