import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Journey } from '#infra/seed/journey.ts';
import { startFund } from '#tests/support/fund.ts';
import { contentsOf, download, packOf } from '#tests/support/packs.ts';

const fund = await startFund({ isNew: true });
fund.stack.clock.set('2027-02-01T08:00:00Z');

test('the board and the list find a task that is overdue by the hour, beside the earliest one', async () => {
  const { id } = await fund.projectAt('verifyDeal', { product: 'express' });
  const manager = await fund.as('fundManager');
  const overdue = async (owner?: string) => {
    await fund.stack.workflow.idle();
    const query = { due: 'overdue', owner };
    const [list, board] = [
      await manager.call('GET /desk/projects', { query }),
      await manager.call('GET /desk/pipeline', { query }),
    ];
    expect(board.reduce((sum, { count }) => sum + count, 0)).toBe(list.length);
    return list.map((project) => project.id);
  };
  fund.stack.clock.set('2027-02-01T11:30:00Z');
  expect(await overdue()).toEqual([]);
  fund.stack.clock.set('2027-02-01T12:30:00Z');
  expect([await overdue(), await overdue('complianceOfficer'), await overdue('riskOfficer')]).toEqual([[id], [id], []]);
});

test('the audit pack shows the plan, what each rule decided, and the mandate', async () => {
  const journey = await fund.projectAt('signPack', { product: 'express' });
  await fund.stack.workflow.idle();
  const path = join(fund.stack.dataFolder, 'pack.zip');
  writeFileSync(path, await download(await packOf(fund, await fund.as('auditor'), journey.id)));
  const page = String((await contentsOf(path)).get('index.html'));
  expect(page).toContain('Express, version 1');
  expect(page).toMatch(/Decided by rule.*Review the lead.*Passed.*Verify the client.*Left to a person/s);
  expect(page).toMatch(/Mandate for credit paper 1.*Exposure to approve.*Demo fund manager \(fund manager\)/s);
  expect(page).toContain('Opened: Verify the deal; Verify the client');
  const { dashboards } = await (await fund.as('auditor')).call('GET /reports', {});
  expect(dashboards.turnaround.rows).toMatchObject([{ key: 'express', values: { offers: 1, payments: 0 } }]);
  expect((await journey.applicant.send('GET /projects/{id}/plan', { params: journey.params })).status).toBe(403);
});

test('an erased Express project still opens and packs, on its own plan', async () => {
  const applicant = await fund.register('erased@demo.example', 'Soon Erased');
  const begin = async () => (await Journey.begin(fund, applicant, 77, { product: 'express' })).to('signPack');
  const journey = await fund.seeder.seed(begin);
  await journey.act(applicant, 'withdraw');
  const [administrator, auditor] = [await fund.as('administrator'), await fund.as('auditor')];
  const params = { id: applicant.user.id };
  await administrator.call('DELETE /users/{id}', { params });
  await fund.stack.workflow.idle();
  fund.stack.clock.advance({ days: 6 * 365 });
  await administrator.call('POST /users/{id}/erase', { params });
  await fund.stack.workflow.idle();

  expect((await journey.workspace(auditor)).project).toMatchObject({ product: 'express', businessName: 'Erased' });
  const path = join(fund.stack.dataFolder, 'erased.zip');
  writeFileSync(path, await download(await packOf(fund, auditor, journey.id)));
  const contents = await contentsOf(path);
  expect(String(contents.get('index.html'))).toMatch(/Express, version 1.*Verify the deal.*Done/s);
  const everything = [...contents.values()].join(' ');
  for (const text of [journey.story.businessName, journey.story.directorName, 'Soon Erased', 'Demo buyer'])
    expect(everything).not.toContain(text);
});
