import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Client } from '#infra/seed/client.ts';
import { isAutomatic, straightPath } from '#shared/project/paths.ts';
import { startFund } from '#tests/support/fund.ts';
import { Tap } from '#tests/support/tap.ts';
import { seededRandom, troubles } from '#tests/support/troubles.ts';

const SEED = Number(process.env.SEED ?? 1);
const PROJECTS = process.env.LONG ? 24 : 3;

const tap = new Tap();
const fund = await startFund({ reroute: tap.reroute });
const { stack } = fund;
const random = seededRandom(SEED);

/** What the fund acknowledged: each project's latest event, as an ETag named it. */
const acknowledged = new Map<number, number>();

/** Every caller becomes an impatient one, who sends some requests twice at once and repeats whatever fails. */
function makeCallersImpatient(): () => void {
  const { send } = Client.prototype;
  Client.prototype.send = async function (key, request = {}) {
    const keyed = { idempotencyKey: crypto.randomUUID(), ...request };
    for (;;) {
      const copies = Array.from({ length: random() < 0.15 ? 2 : 1 }, () => send.call(this, key, keyed));
      const [answer] = await Promise.all(copies);
      const [, id, seq] = /^"(\d+)\.(\d+)/.exec(answer.headers.get('etag') ?? '')?.map(Number) ?? [];
      if (id) acknowledged.set(id, Math.max(seq, acknowledged.get(id) ?? 0));
      if (answer.status < 500 && answer.body.code !== 'in_progress') return answer;
      // A claim that a failed request left behind runs out after half a minute.
      stack.clock.advance({ minutes: 1 });
    }
  };
  return () => {
    Client.prototype.send = send;
  };
}

test('with storage failing, timing out, repeating and lagging, every project is paid once and loses nothing', async () => {
  const journeys = [];
  for (let count = 0; count < PROJECTS; count++) journeys.push(await fund.projectAt('AWAITINGAPPLICATION'));

  const calm = makeCallersImpatient();
  const { count: mishaps, stop } = troubles(tap, random);
  await Promise.all(
    journeys.map(async (journey) => {
      for (let stage = await journey.stage(); stage !== 'PAID'; stage = await journey.stage()) {
        if (!isAutomatic(stage)) await journey.next();
        else {
          stack.clock.advance({ minutes: 5 });
          await Promise.all([stack.sweep().catch(() => undefined), sleep(50)]);
        }
      }
    }),
  );
  stop();
  calm();
  stack.clock.advance({ hours: 2 });
  await stack.sweep();
  expect(Math.min(...Object.values(mishaps))).toBeGreaterThan(10);

  const auditor = await fund.as('auditor');
  for (const { id, params, story } of journeys) {
    const history = await auditor.call('GET /projects/{id}/history', { params, query: { limit: 500 } });
    expect(history.filter(({ from, to }) => from !== to).map(({ to }) => to)).toEqual(straightPath);
    expect(history.slice(1).map(({ previousHash }) => previousHash)).toEqual(
      history.slice(0, -1).map(({ hash }) => hash),
    );
    expect(history.length).toBeGreaterThanOrEqual(acknowledged.get(id) ?? Number.NaN);
    expect(await auditor.call('GET /projects/getprojectbyid/{id}', { params })).toMatchObject({
      businessName: story.businessName,
    });
    const { drawdowns, paid } = await auditor.call('GET /projects/{id}/payments', { params });
    expect(drawdowns.flatMap(({ payments }) => payments.map(({ state, amount }) => [state, amount]))).toEqual([
      ['paid', paid],
    ]);
  }
  expect(await (await fund.as('administrator')).call('GET /workflow/stuck', {})).toEqual([]);
}, 3_600_000);
