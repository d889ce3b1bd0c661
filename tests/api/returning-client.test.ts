import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Journey } from '#infra/seed/journey.ts';
import { scratchFolder, startFund } from '#tests/support/fund.ts';
import { contentsOf, download, packOf } from '#tests/support/packs.ts';

const fund = await startFund({ isNew: true });

test("a returning client's documents, the fund's own kind among them, pass by rule and reach the pack", async () => {
  const { documents } = (await (await fund.as('administrator')).call('GET /settings', {})).products[1];
  const permit = { key: 'permit', label: 'Trading permit', hint: '', group: 'company', validMonths: 12 };
  const company = [...documents.company, 'permit'];
  await fund.saveSettings({
    products: [{ key: 'express', ownDocuments: [permit], documents: { ...documents, company } }],
  });

  const { applicant } = await fund.projectAt('creditPaper', { product: 'express' });
  const order = { product: 'express', orderNumber: 'SECOND' };
  const second = await fund.seeder.seed(async () =>
    (await Journey.begin(fund, applicant, applicant.user.id, order)).to('verifyDeal'),
  );
  await fund.stack.workflow.idle();

  const auditor = await fund.as('auditor');
  const tasks = await auditor.call('GET /projects/{id}/tasks', { params: second.params });
  expect(tasks.find(({ task }) => task === 'verifyClient')).toMatchObject({ state: 'done', doneBy: null });

  const path = join(scratchFolder(), 'pack.zip');
  writeFileSync(path, await download(await packOf(fund, auditor, second.id)));
  expect([...(await contentsOf(path)).keys()]).toContainEqual(expect.stringMatching(/documents\/Trading.permit\/v1/i));
});
