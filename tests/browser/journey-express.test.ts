import { expect, test } from 'vitest';
import { keysOf } from '#shared/lib/objects.ts';
import { inBrowser } from '#tests/support/browser.ts';
import { type Effort, mostEffort } from '#tests/support/effort.ts';
import { applyAgain, registerForExpress } from './steps/application.ts';
import { Office } from './steps/walk.ts';

function expectWithin(effort: Effort, most: Partial<Effort>): void {
  for (const count of keysOf(most)) {
    expect.soft(effort[count], count).toBeGreaterThan(0);
    expect.soft(effort[count], count).toBeLessThanOrEqual(most[count]);
  }
}

inBrowser(
  'the whole journey on Express',
  (site) => {
    test('a company with two owners is paid within the limits, and then again as a returning client', async ({
      task,
    }) => {
      const office = new Office(site, [await site.fund.as('fundManager')]);
      const first = await registerForExpress(site);
      expect((await first.workspace()).project.product).toBe('express');
      const express = await office.takeToPaid(first);
      expectWithin(express, mostEffort.express);
      expect(express.uploads).toBe(6);
      expect((await first.workspace()).project.status.waitingFor).toEqual(['buyer']);

      const second = await applyAgain(site, first);
      const { project, forms } = await second.workspace();
      expect(project).toMatchObject({ product: 'express', fundingAmount: '120000.00' });
      expect(forms.application).toMatchObject({
        directorIdNumber: first.story.directorIdNumber,
        accountHolder: first.story.businessName,
        branchCode: '250655',
        owners: [{ sharePercent: '60' }, { sharePercent: '40', dateOfBirth: '1980-01-01' }],
      });
      const work = await (await second.owner('verifyDeal')).call('GET /desk/work', {});
      expect(work.map(({ label }) => label)).toEqual(['Verify the deal', 'Get the buyer to acknowledge the cession']);
      const returning = await office.takeToPaid(second);
      expectWithin(returning, mostEffort.returning);
      expect(returning.uploads).toBe(2);
      task.meta.efforts = { express, returning };
    }, 1_800_000);
  },
  { isNew: true },
);
