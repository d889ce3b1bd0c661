import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { projectPath } from '#shared/lib/site-paths.ts';
import { straightPath } from '#shared/project/paths.ts';
import { DESKTOP, inBrowser, PHONE } from '#tests/support/browser.ts';
import { registerAndApply } from './steps/application.ts';
import { checkSteps } from './steps/checks.ts';
import { offerSteps } from './steps/offer.ts';
import { paymentSteps } from './steps/payments.ts';
import { reviewSteps } from './steps/reviews.ts';
import { screeningSteps } from './steps/screening.ts';

const steps = { ...screeningSteps, ...checkSteps, ...reviewSteps, ...offerSteps, ...paymentSteps };

const PATIENTLY = { timeout: 60_000, interval: 250 };

inBrowser('the whole journey', (site) => {
  test('a new applicant applies on a phone, and each role in turn takes the project to PAID', async () => {
    const journey = await registerAndApply(site, PHONE);
    const devices = new Map<number, Page>();

    for (let stage = await journey.stage(); stage !== 'PAID'; stage = await journey.stage()) {
      const owner = await journey.owner(stage);
      const isApplicant = owner === journey.applicant;
      const task = isApplicant ? `${projectPath('applicant', journey.id)}/task` : projectPath('staff', journey.id);
      const known = devices.get(owner.user.id);
      const page = known ?? (await site.visitAs(owner, task, isApplicant ? PHONE : DESKTOP));
      devices.set(owner.user.id, page);
      if (known) await page.goto(task);

      await steps[stage](page, journey, site);
      await expect.poll(() => journey.stage(), { ...PATIENTLY, message: `${stage} was not left` }).not.toBe(stage);
      await page.goto('about:blank');
    }

    const auditor = await site.fund.as('auditor');
    const history = await auditor.call('GET /projects/{id}/history', { params: journey.params, query: { limit: 500 } });
    expect(history.filter(({ from, to }) => from !== to).map(({ to }) => to)).toEqual(straightPath);
  }, 1_800_000);
});
