import { afterAll, expect, test } from 'vitest';
import { DEMO_PASSWORD } from '#infra/seed/accounts.ts';
import { startFund } from '#tests/support/fund.ts';
import { Tap } from '#tests/support/tap.ts';

const tap = new Tap();
const fund = await startFund({ reroute: tap.reroute });
afterAll(() => tap.stop());

const logIn = async (email: string, password: string) =>
  (await fund.stranger.send('POST /users/login', { body: { email, password } })).status;
const times = (count, run) => Promise.all(Array.from({ length: count }, run));

test('a guess that began first but is recorded last does not slip under the limit', async () => {
  const { email } = (await fund.newPerson()).user;
  let letRecord: (() => void) | undefined;
  let letAnswer = () => {};
  const answering = new Promise<void>((resolve) => {
    letAnswer = resolve;
  });
  let [atCognito, counts] = [0, 0];
  tap.mishapFor = async ({ operation }) => {
    if (operation === 'PutItem' && !letRecord) {
      await new Promise<void>((resolve) => {
        letRecord = resolve;
      });
    }
    if (operation === 'Query') counts++;
    if (operation !== 'InitiateAuth') return;
    atCognito++;
    await answering;
  };

  const early = logIn(email, 'wrong-guess-1');
  await expect.poll(() => letRecord).toBeDefined();
  const later = times(10, () => logIn(email, 'wrong-guess-2'));
  await expect.poll(() => atCognito).toBe(10);
  counts = 0;
  letRecord();
  await expect.poll(() => counts > 1 || atCognito > 10).toBe(true);
  letAnswer();
  expect([await early, await later]).toEqual([429, Array(10).fill(401)]);
  tap.mishapFor = () => undefined;
});

test('thirty right passwords at once all get in', async () => {
  const { email } = (await fund.newPerson()).user;
  expect(await times(30, () => logIn(email, DEMO_PASSWORD))).toEqual(Array(30).fill(201));
});
