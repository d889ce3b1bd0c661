import type { Page } from 'playwright-core';
import { samplePdf } from '#infra/seed/sample-pdf.ts';
import { checkDefinitions } from '#shared/assessment/checks/names.ts';
import { checkPage } from '#tests/support/browser.ts';
import { leaveBy } from './screening.ts';
import type { BrowserSteps } from './step.ts';

/** Attaches an invented report in the open dialog, and waits for it to be stored. */
export async function attachEvidence(page: Page, name: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  const buffer = Buffer.from(samplePdf(name));
  await dialog.locator('input[type=file]').setInputFiles({ name: `${name}.pdf`, mimeType: 'application/pdf', buffer });
  await dialog.getByRole('button', { name: 'View the file' }).waitFor();
}

export const checkSteps: BrowserSteps = {
  AWAITINGFICA: async (page) => {
    await page.getByRole('button', { name: 'Record from one report' }).click();
    const dialog = page.getByRole('dialog');
    for (const { label } of Object.values(checkDefinitions)) {
      await dialog.getByRole('group', { name: label }).getByLabel('Clear').check();
    }
    await attachEvidence(page, 'Bureau report');
    await checkPage(page, 'checks-record');
    await dialog.getByRole('button', { name: 'Record', exact: true }).click();
    await dialog.waitFor({ state: 'detached' });
    await page.getByRole('heading', { name: 'Checks: 5 of 5 done' }).waitFor();
    await checkPage(page, 'checks-task');
    await leaveBy(page, 'Finish the checks');
  },
};
