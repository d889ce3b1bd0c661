import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { checkPage } from '#tests/support/browser.ts';
import type { BrowserStep, BrowserSteps } from './step.ts';

/** Presses a staff task's button, and waits for the desk to confirm the move and open whatever comes next. */
export async function leaveBy(page: Page, button: string): Promise<void> {
  const entry = await page.evaluate(() => history.state?.key);
  await page.getByRole('button', { name: button, exact: true }).last().click();
  await expect.poll(() => page.evaluate(() => history.state?.key)).not.toBe(entry);
  await page
    .getByRole('status')
    .filter({ hasText: /^Done\./ })
    .waitFor();
}

function acceptingByKeyboard(name: string): BrowserStep {
  return async (page) => {
    const unchecked = page.getByRole('button', { name: /To check$/ });
    await unchecked.first().waitFor();
    await page
      .getByRole('region', { name: /^Preview/ })
      .locator('canvas, img')
      .first()
      .waitFor();
    await checkPage(page, name);
    for (let left = await unchecked.count(); left > 0; left--) {
      await unchecked.and(page.locator(':focus')).waitFor();
      await page.keyboard.press('a');
      await unchecked.nth(left - 1).waitFor({ state: 'detached' });
    }
    await leaveBy(page, 'Verify');
  };
}

export const screeningSteps: BrowserSteps = {
  PROCESSINGLEAD: async (page) => {
    await page.getByRole('heading', { name: 'Summary' }).waitFor();
    await checkPage(page, 'desk-lead');
    await leaveBy(page, 'Accept the lead');
  },
  AWAITINGPM: async (page) => {
    await page.getByRole('radio', { name: /^Demo project manager/ }).check();
    await checkPage(page, 'desk-assign');
    await leaveBy(page, 'Send to screening');
  },
  SCREENING: async (page) => {
    await page.getByRole('heading', { name: 'Flags' }).waitFor();
    await checkPage(page, 'desk-screening');
    for (const comment of await page.getByLabel('Your comment').all()) await comment.fill('Discussed with them.');
    await leaveBy(page, 'Pass screening');
  },
  APPOFFICER: acceptingByKeyboard('desk-contract-documents'),
  COMPOFFICER: acceptingByKeyboard('desk-company-documents'),
  VERIFIEDDOCUMENTSFM: async (page) => {
    await page.getByText('All five are clear').waitFor();
    await checkPage(page, 'desk-sign-off');
    await leaveBy(page, 'Sign off');
  },
};
