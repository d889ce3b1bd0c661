import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { dynamo } from '#functions/platform/table.ts';
import { crowd } from '#tests/support/crowd.ts';
import { startFund } from '#tests/support/fund.ts';
import { tableOf } from '#tests/support/migrations.ts';

const fund = await startFund();
const officer = await fund.as('applicationOfficer');
const lead = await fund.projectAt('PROCESSINGLEAD', { projectName: 'Clinic roof' });
const screened = await fund.projectAt('APPOFFICER', {
  businessName: 'Fictional Zondi Works',
  tradingName: 'Call 083 555 0177',
  projectName: 'Clinic roof and gutters at Ward Nine Umzimkhulu',
  projectClient: 'Imaginary Harbour Authority',
  orderNumber: 'PO/77431-B',
  contactCellphone: '0825550199',
});
await fund.stack.workflow.idle();
vi.stubEnv('TABLE_NAME', fund.stack.table.name);
vi.spyOn(dynamo, 'send').mockImplementation((command) => fund.stack.table.client.send(command));
// The copies are newer, so they come first and push the two real projects off the first page.
await crowd(fund.stack, [lead.id], 0, 108, { projectName: 'Clinic roof', businessName: 'Roof Roofers' });
vi.unstubAllEnvs();

async function found(query: object) {
  const ids = [];
  let cursor: string | undefined;
  do {
    const { body, headers } = await officer.send('GET /desk/projects', { query: { ...query, cursor } });
    ids.push(...body.map(({ id }) => id));
    cursor = /cursor=([\w-]+)/.exec(headers.get('link') ?? '')?.[1];
  } while (cursor);
  return ids;
}

test.each(['Clinic roof', 'roof clinic', 'roof', 'clinik roof', 'klinic'])(
  'all 110 projects named "Clinic roof" are found once each by "%s"',
  async (q) => {
    const ids = await found({ q, limit: 40 });
    expect([ids.length, new Set(ids).size]).toEqual([110, 110]);
  },
);

test('a filter applies before the page is cut, and the export holds every match', async () => {
  expect(await officer.call('GET /desk/projects', { query: { q: 'Clinic roof' } })).toHaveLength(100);
  expect(await officer.call('GET /desk/projects', { query: { q: 'Clinic roof', stage: 'APPOFFICER' } })).toMatchObject([
    { id: screened.id },
  ]);
  const { body } = await officer.send('GET /desk/export', { query: { q: 'Clinic roof' } });
  expect(parse(String(body), { bom: true, columns: true })).toHaveLength(110);
  expect((await officer.send('GET /desk/projects', { query: { q: 'roof', cursor: 'nonsense' } })).status).toBe(422);
});

test('a project is found by any word, its buyer, its numbers, and with one wrong letter', async () => {
  const numbers = ['PO/77431-B', '77431', '0825550199', '082 555 0199', '+27 82 555 0199', '0835550177'];
  const misspelt = ['fictonal zondi', 'victional zondi', 'umzimkulu', 'mzimkhulu', 'zondii', 'harbor imaginary'];
  for (const q of ['nine', 'umzim', 'Imaginary Harbour', 'zondi 0825550199', ...numbers, ...misspelt])
    expect(await found({ q }), q).toEqual([screened.id]);
  expect(await found({ q: 'fictonal' })).toContain(screened.id);
  for (const q of ['umzinkulu', '77432', '0825550198', 'zondi bakery']) expect(await found({ q }), q).toEqual([]);
});

test('the index shows no ID or cell number', async () => {
  const { directorIdNumber } = (await screened.workspace()).forms.application;
  expect(await found({ q: directorIdNumber })).toContain(screened.id);
  const index = JSON.stringify(Object.entries(await tableOf(fund)).filter(([key]) => /SEARCH|SPELLING/.test(key)));
  expect(index).toContain('umzimkhulu');
  for (const number of [directorIdNumber, '5550199', '5550177']) expect(index).not.toContain(number);
});
