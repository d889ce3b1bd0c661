import { beforeAll, describe, expect, test } from 'vitest';
import type { Journey } from '#infra/seed/journey.ts';
import { ledgerOf, recordReceipt, settle } from '#infra/seed/repayment.ts';
import { limits } from '#shared/lib/limits.ts';
import { addDays } from '#shared/lib/values/dates.ts';
import { fromCents, sumCents, toCents } from '#shared/lib/values/money.ts';
import { startFund } from '#tests/support/fund.ts';
import { banks, csv } from '#tests/support/statements.ts';
import { isCommit, Tap } from '#tests/support/tap.ts';
import { seededRandom, troubles } from '#tests/support/troubles.ts';

const tap = new Tap();
const fund = await startFund({ reroute: tap.reroute });
const { stack } = fund;
const finance = await fund.as('financeOfficer');

const send = (route, text, query = {}) => finance.send(`POST /statements/${route}`, { body: Buffer.from(text), query });
const linesIn = (state) => finance.call('GET /statements/lines', { query: { state, limit: 500 } });
const match = (line, body, more = {}) =>
  finance.send('POST /statements/lines/{line}/match', { params: { line: line.id }, body, ...more });

test('a preview gives the lines and stores nothing, and so does a refused import', async () => {
  const { body } = await send('preview', csv(banks.nedbank.rows()));
  expect(body).toEqual({
    layout: 'Nedbank',
    leftOut: expect.arrayContaining([{ place: 'Row 7', text: '12Nov2026 · PROVISIONAL STATEMENT', reason: 'note' }]),
    lines: [
      { date: '2026-11-02', amount: '-48250.00', description: 'SPF-2026-0007 BRICKS' },
      { date: '2026-11-13', amount: '215000.50', description: 'INVENTED TOWN SPF-2026-0004' },
    ],
  });
  const refused = await send('imports', csv(banks.absa.rows()).replace('-95.00', '-96.00'));
  expect([refused.status, refused.body.detail]).toEqual([422, expect.stringMatching(/^Row 5: the running balance/)]);
  const tooLarge = await send('preview', 'x'.repeat(limits.statementBytes + 1));
  expect([tooLarge.status, tooLarge.body.detail]).toEqual([413, expect.stringContaining('4 MB')]);
  expect([await linesIn('unmatched'), await finance.call('GET /statements/imports', {})]).toEqual([[], []]);
});

test('overlapping statements add nothing twice, even at once, and two identical lines both count', async () => {
  const rows = banks.fnb.rows();
  expect((await send('imports', csv(rows.toSpliced(3, 1)))).body).toMatchObject({ added: 2, known: 0 });
  const files = [csv(rows), csv(rows, { delimiter: ';' }).toLowerCase()];
  const answers = await Promise.all(files.map((file) => send('imports', file)));
  expect(answers.map(({ body }) => body.added).sort()).toEqual([0, 1]);
  expect((await linesIn('unmatched')).map(({ amount }) => amount)).toEqual(['5000.00', '5000.00']);

  const [line] = await linesIn('unmatched');
  expect((await match(line, {})).body.errors).toMatchObject([{ field: 'note' }]);
  expect((await match(line, { note: 'Bank interest' })).body.state).toBe('setAside');
  const reopened = await finance.call('POST /statements/lines/{line}/reopen', { params: { line: line.id }, body: {} });
  expect(reopened).toMatchObject({ state: 'unmatched', unmatched: '5000.00' });
  expect((await match((await linesIn('moneyOut'))[0], { note: 'A payout' })).status).toBe(409);
});

describe('matching', () => {
  let projects: Journey[];
  const numberOf = async (journey) => (await journey.workspace()).project.projectNumber;
  const received = () => Promise.all(projects.map(async (journey) => toCents((await ledgerOf(journey)).received)));
  const whole = (journey, { amount }) => ({ shares: [{ projectId: journey.id, amount }] });

  /** Imports one statement of today, and gives its lines. */
  async function imported(...lines: [description: string, amount: string][]) {
    const rows = [['Date', 'Description', 'Amount'], ...lines.map((line) => [projects[0].today, ...line])];
    const { id } = (await send('imports', csv(rows))).body;
    return (await linesIn('unmatched')).filter(({ importId }) => importId === id);
  }

  async function sweepUp(): Promise<void> {
    stack.clock.advance({ hours: 2 });
    await stack.sweep();
    await stack.workflow.idle();
  }

  beforeAll(async () => {
    projects = await Promise.all([fund.projectAt('PAID'), fund.projectAt('PAID')]);
  }, 300_000);

  test('suggests by reference and amount, and credits a line once when it is confirmed twice at once', async () => {
    const [first, second] = projects;
    const [byAmount] = await imported(['NO REFERENCE', (await ledgerOf(second)).owed]);
    expect(byAmount.suggestions).toMatchObject([{ projectId: second.id, reasons: ['settlementFigure'] }]);
    const [line] = await imported([`TOWN ${(await numberOf(first)).toLowerCase()}`, '1000.00']);
    expect(line.suggestions).toMatchObject([{ projectId: first.id, amount: '1000.00', reasons: ['reference'] }]);

    const answers = await Promise.all([first, first].map((journey) => match(line, whole(journey, line))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(answers.find(({ status }) => status === 409).body.detail).toMatch(/has already/);
    expect(await received()).toEqual([100_000, 0]);
  });

  test('frees a line whose receipt is reversed, so that it can go to the right project', async () => {
    const [first, second] = projects;
    const body = { entryId: 'receipt-1', reason: 'The wrong project.' };
    await finance.call('POST /projects/{id}/ledger/reversals', { params: first.params, body });
    await (await fund.as('fundManager')).call('POST /projects/{id}/ledger/corrections/{correctionId}', {
      params: { id: first.id, correctionId: 1 },
      body: { isApproved: true },
    });
    await stack.workflow.idle();
    const line = (await linesIn('unmatched')).find(({ amount }) => amount === '1000.00');
    expect((await match(line, whole(second, line))).body.state).toBe('matched');
    expect(await received()).toEqual([0, 100_000]);
  });

  test('does not count again what was recorded by hand, or imported under other words', async () => {
    const [first] = projects;
    await recordReceipt(first, '777.00');
    await stack.workflow.idle();
    const [line] = await imported(['TOWN COUNCIL', '777.00']);
    expect(line.suggestions).toMatchObject([{ projectId: first.id, reasons: ['recordedByHand'] }]);
    await match(line, whole(first, line));
    const [reworded] = await imported(['EFT CREDIT TOWN COUNCIL', '777.00']);
    expect((await match(reworded, whole(first, reworded))).body.code).toBe('already_exists');
    expect((await received())[0]).toBe(77_700);

    for (const twin of await imported(['TWICE', '11.00'], ['TWICE', '11.00'])) await match(twin, whole(first, twin));
    expect((await received())[0]).toBe(79_900);
  });

  test('credits one payment once when two people take different sightings of it at the same moment', async () => {
    const [first, second] = projects;
    const type = (journey, amount) =>
      finance.send('POST /projects/{id}/ledger/receipts', { params: journey.params, body: { amount } });
    const races = [
      (lines) => lines.map((line) => match(line, whole(first, line))),
      (lines) => lines.map((line, at) => match(line, whole(projects[at], line))),
      ([line]) => [match(line, whole(first, line)), type(second, line.amount)],
      ([line]) => [match(line, whole(first, line)), type(first, line.amount)],
    ];
    for (const [index, race] of races.entries()) {
      const amount = `60${index}.00`;
      const lines = [...(await imported(['TOWN', amount])), ...(await imported(['EFT TOWN', amount]))];
      const [before, answers] = [await received(), await Promise.all(race(lines))];
      expect(answers.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
      const after = await received();
      expect(after[0] + after[1] - before[0] - before[1]).toBe(toCents(amount));
    }
  });

  test('asks at import and at matching about a split line that comes again, and keeps the answer', async () => {
    const [first] = projects;
    const [line] = await imported(['BOTH ORDERS', '800.00']);
    await match(line, { shares: ['450.00', '350.00'].map((amount, at) => ({ projectId: projects[at].id, amount })) });
    const ofx = (id) =>
      `<OFX><BANKTRANLIST><STMTTRN><TRNTYPE>CREDIT<DTPOSTED>${first.today.replaceAll('-', '')}<TRNAMT>800.00<FITID>${id}<MEMO>ACB TOWN</STMTTRN></BANKTRANLIST></OFX>`;
    const { body } = await send('imports', ofx('A1'));
    expect(body).toMatchObject({ added: 1, possibleRepeats: 1 });
    const again = (await linesIn('unmatched')).find(({ importId }) => importId === body.id);
    expect(again.mayRepeat).toEqual([{ key: line.id, message: expect.stringContaining('BOTH ORDERS') }]);

    const refused = await match(again, whole(first, again));
    expect([refused.status, refused.body.errors[0].field]).toEqual([409, `separateFrom.${line.id}`]);
    const answered = await match(again, { ...whole(first, again), separateFrom: [line.id] });
    expect(answered.body.shares).toMatchObject([{ separateFrom: [line.id], by: { id: finance.user.id } }]);

    const twins = await Promise.all(['A1', 'A2', 'A3'].map((id) => send('imports', ofx(id))));
    expect(twins.map((answer) => answer.body.added)).toEqual([0, 1, 1]);
  });

  test('credits a pending row once, on the day that it is booked', async () => {
    const [first] = projects;
    const statement = (date, status) =>
      csv([
        ['Date', 'Description', 'Amount', 'Status'],
        [date, 'SLOW TOWN', '505.00', status],
      ]);
    expect((await send('imports', statement(addDays(first.today, -1), 'Pending'))).body.added).toBe(0);
    await send('imports', statement(first.today, 'Booked'));
    const lines = (await linesIn('unmatched')).filter(({ amount }) => amount === '505.00');
    expect(lines).toMatchObject([{ date: first.today, mayRepeat: [] }]);
    expect((await match(lines[0], whole(first, lines[0]))).body.state).toBe('matched');
  });

  test('refuses a split that does not add up, and finishes one that a crash left half done', async () => {
    const before = await received();
    const [line] = await imported(['BOTH PROJECTS', '300.00']);
    const split = (...amounts) => ({ shares: amounts.map((amount, at) => ({ projectId: projects[at].id, amount })) });
    expect((await match(line, split('100.00', '200.01'))).status).toBe(422);
    expect((await match(line, split('100.00', '199.99'))).status).toBe(422);

    let commits = 0;
    tap.mishapFor = (call) => (call.lambda === 'statements' && isCommit(call) && ++commits > 1 ? 'fail' : undefined);
    const { body } = await match(line, split('100.00', '200.00'));
    tap.mishapFor = () => undefined;
    expect(body.shares.map(({ state }) => state)).toEqual(['claimed', 'claimed']);
    expect(await received()).toEqual([before[0] + 10_000, before[1]]);
    await sweepUp();
    expect(await received()).toEqual([before[0] + 10_000, before[1] + 20_000]);
    expect(JSON.stringify(await ledgerOf(projects[0]))).not.toContain('BOTH PROJECTS');
  });

  test('credits every cent of every line once, under any mix of races, retries and failures', async () => {
    const random = seededRandom(Number(process.env.SEED ?? 6));
    const pick = (most) => Math.floor(random() * most);
    const before = await received();
    const amounts = Array.from({ length: process.env.LONG ? 60 : 8 }, () => fromCents(200 + pick(3) * 4_321));
    const lines = await imported(...amounts.map((amount): [string, string] => ['UNRULY', amount]));

    async function confirm(line): Promise<void> {
      const cut = 1 + pick(199);
      const shares = [cut, toCents(line.amount) - cut].map((cents, at) => ({
        projectId: projects[at].id,
        amount: fromCents(cents),
      }));
      const body = random() < 0.5 ? { shares } : whole(projects[pick(2)], line);
      const idempotencyKey = random() < 0.5 ? crypto.randomUUID() : undefined;
      while ((await match(line, body, { idempotencyKey })).status >= 500) stack.clock.advance({ minutes: 1 });
    }

    const { count, stop } = troubles(tap, random);
    const { mishapFor } = tap;
    for (const line of lines) {
      const isCrashing = random() < 0.25;
      tap.mishapFor = (call) =>
        isCrashing && call.lambda === 'statements' && isCommit(call) ? 'lose-reply' : mishapFor(call);
      stack.clock.advance({ minutes: 2 });
      await Promise.all([confirm(line), confirm(line), confirm(line), stack.sweep().catch(() => undefined)]);
    }
    stop();
    await sweepUp();
    expect(Math.min(count.fail, count['lose-reply'], count.repeat)).toBeGreaterThan(0);

    const matched = (await linesIn('matched')).filter(({ description }) => description === 'UNRULY');
    expect(matched.map(({ shares }) => sumCents(shares.map(({ amount }) => amount)))).toEqual(
      matched.map(({ amount }) => toCents(amount)),
    );
    const shares = matched.flatMap((line) => line.shares);
    expect([matched.length, [...new Set(shares.map(({ state }) => state))]]).toEqual([amounts.length, ['standing']]);
    const creditedTo = ({ id }) =>
      sumCents(shares.filter(({ project }) => project.id === id).map(({ amount }) => amount));
    expect(await received()).toEqual(projects.map((journey, at) => before[at] + creditedTo(journey)));
  }, 600_000);

  test('finds a settled loan for its late bank line, and for a liquidator’s dividend after a write-off', async () => {
    const journey = await fund.projectAt('PAID');
    await recordReceipt(journey, '4321.09');
    await finance.call('POST /projects/{id}/ledger/writeoffs', {
      params: journey.params,
      body: { reason: 'Liquidated.' },
    });
    const { writtenOff } = await (await fund.as('fundManager')).call(
      'POST /projects/{id}/ledger/corrections/{correctionId}',
      {
        params: { id: journey.id, correctionId: 1 },
        body: { isApproved: true },
      },
    );
    await settle(journey);
    stack.clock.advance({ days: 5 });
    await stack.workflow.idle();
    expect(await finance.call('GET /loans', { query: { state: 'settled' } })).toMatchObject([
      { projectId: journey.id },
    ]);

    const [late] = await imported(['TOWN', '4321.09']);
    expect(late.suggestions).toMatchObject([{ projectId: journey.id, reasons: ['recordedByHand'] }]);
    await match(late, whole(journey, late));
    expect([await journey.stage(), (await ledgerOf(journey)).received]).toEqual(['SETTLED', '4321.09']);

    const [dividend] = await imported(['LIQUIDATOR FIRST DIVIDEND', '2500.00']);
    await match(dividend, whole(journey, dividend));
    expect(await ledgerOf(journey)).toMatchObject({
      writtenOff: fromCents(toCents(writtenOff) - 250_000),
      surplus: '0.00',
    });
  });
});
