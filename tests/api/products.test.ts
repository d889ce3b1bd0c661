import { expect, test } from 'vitest';
import { startFund } from '#tests/support/fund.ts';

const fund = await startFund({ isNew: true });
const [administrator, fundManager] = [await fund.as('administrator'), await fund.as('fundManager')];

async function dealHoursOffered() {
  const products = await administrator.call('GET /products', {});
  return products.find(({ key }) => key === 'express').plan.find(({ task }) => task === 'verifyDeal').hours;
}

test('an edit waits for a second person, and leaves a submitted project alone', async () => {
  const journey = await fund.projectAt('verifyDeal', { product: 'express' });
  const products = [{ key: 'express', tasks: { verifyDeal: { hours: 1 }, creditPaper: { hours: 90 } } }];
  const { approvalId } = await administrator.call('POST /settings', { body: { products } });
  expect(await dealHoursOffered()).toBe(4);
  await fundManager.call('POST /approvals/{id}/confirm', { params: { id: approvalId } });
  expect(await dealHoursOffered()).toBe(1);

  await journey.to('creditPaper');
  const { task } = await journey.workspace(fundManager);
  const days = (Date.parse(task.dueAt) - fund.stack.clock.now().getTime()) / 86_400_000;
  expect([task.task, days < 7]).toEqual(['creditPaper', true]);
});

test('a product that breaks a control is refused, by the name of the control', async () => {
  const products = [{ key: 'express', mandates: [{ upTo: '1000', roles: ['fundManager'] }] }];
  await expect(administrator.call('POST /settings', { body: { products } })).rejects.toThrow(
    'breaks the control that two or more people approve the credit',
  );
});

test('a moved project is carried on by the workflow, and its applicant is told', async () => {
  const { questions, documents, agreements } = (await administrator.call('GET /settings', {})).products[1];
  await fund.saveSettings({ products: [{ key: 'sideBySide', questions, documents, agreements }] });
  const journey = await fund.projectAt('verifyDeal', { product: 'express' });
  const { params } = journey;
  const previews = await fundManager.call('GET /projects/{id}/products', { params });
  expect(previews.map(({ key, outcome }) => [key, outcome.goesBack])).toEqual([
    ['standard', true],
    ['sideBySide', false],
  ]);

  await journey.act(fundManager, 'changeProduct', { product: 'sideBySide', reason: 'It needs a visit.' });
  await fund.settled(journey.id);
  const work = await (await fund.as('technicalOfficer')).call('GET /desk/work', {});
  expect(JSON.stringify(work)).toContain('Technical review');
  expect(JSON.stringify(await journey.applicant.call('GET /notices', {}))).toMatch(
    /moved your application to Side by side.*It needs a visit.*expect to decide by/,
  );

  await journey.act(fundManager, 'changeProduct', { product: 'standard', reason: 'We need it all.' });
  const workspace = await journey.workspace(journey.applicant);
  expect(workspace).toMatchObject({
    project: { product: 'standard', currentStatus: 'ELIGIBILITY' },
    arrival: { reason: 'We need it all.' },
  });
  await journey.to('SCREENING');
  expect(await journey.stage()).toBe('SCREENING');
});
