import { expect, test } from 'vitest';
import { inBrowser, PHONE } from '#tests/support/browser.ts';
import { packSteps } from './steps/pack.ts';

inBrowser(
  'the signing pack',
  (site) => {
    test('a pack with agreements in ink is signed on a phone, verified and paid', async () => {
      const journey = await site.fund.projectAt('signPack', { product: 'sideBySide' });
      for (const [task, step] of Object.entries(packSteps)) {
        await journey.workspace();
        const owner = await journey.owner(task);
        const page =
          task === 'signPack'
            ? await site.visitAs(owner, `/applications/${journey.id}/task`, PHONE)
            : await site.visitAs(owner, `/desk/projects/${journey.id}`, task === 'approvePayment' ? PHONE : undefined);
        await step(page, journey, site);
        await page.close();
      }
      expect(await journey.stage()).toBe('PAID');
    }, 600_000);
  },
  { isNew: true },
);
