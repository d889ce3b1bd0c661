import { describe, expect, test } from 'vitest';
import { readStatement } from '#functions/money/statements/reader/read.ts';
import { banks, csv } from '#tests/support/statements.ts';

async function read(file) {
  const { account, lines } = await readStatement(Buffer.from(file), {}, '2026-12-25');
  return { account, lines };
}

const amounts = async (file) => (await read(file)).lines.map(({ amount }) => amount);

const PLAIN = 'Date,Description,Amount\n';
const ABSA = csv(banks.absa.rows());
const first = (row) => ABSA.replace('\n', `\n${row}\n`);
const last = (row) => `${ABSA}${row}\n`;

describe('a dated balance or total', () => {
  test.each([
    'Opening balance,1000000,1000000.00',
    'Opening balance,1000000.00,1000000.00Cr',
    'Statement opening balance,1000000.00,1000000.00',
    'Opening balance 1 Nov 2026,1000000.00,',
    'Starting balance,,1000000.00',
    'Previous balance,,1000000.00',
  ])('%s gives no line', async (row) => {
    const file = first(`20261101,${row}`);
    expect(await read(row.endsWith('Cr') ? file.replace(/(?<=\d{6}\.\d\d)$/gm, 'Cr') : file)).toEqual(await read(ABSA));
  });

  test.each([
    last('20261130,Total,166655.50,'),
    last('20261130,Total,12.00,'),
    last('20261130,Statement number,412,'),
    last('20261130,Available balance,1166655.50,'),
    last('20261130,Net movement for the month,166655.50,'),
    first('20261101,Previous balance,1000000.00,1000000.00'),
    first('20261101,Opening balance,500.00,1000000.00'),
    `${PLAIN}2/11/2026,a,-100\n13/11/2026,b,5000\n30/11/2026,Total,4900`,
    `${PLAIN}2/11/2026,a,-100\n13/11/2026,b,5000\n13/11/2026,Total,4900\n14/11/2026,c,7`,
    `${PLAIN}13/11/2026,b,5000\n30/11/2026,Total credits,9000`,
  ])('that no balance proves is refused (%#)', async (file) => {
    await expect(read(file)).rejects.toThrow(/^Row \d: “.+” looks like a total or a balance/);
  });

  test.each([
    [last('20261130,TOTAL,500.00,1167155.50'), '500.00'],
    [last('20261130,BALANCE,500.00,1167155.50'), '500.00'],
    [first('20261101,TOTAL,-500.00,1000000.00'), '-500.00'],
    [`${PLAIN}2/11/2026,a,-100\n13/11/2026,TOTAL,500`, '500.00'],
    [`${PLAIN}2/11/2026,a,-100\n13/11/2026,BALANCE OF INV 12,500`, '500.00'],
    [`${PLAIN}2/11/2026,a,-100\n13/11/2026,PAGE,50`, '50.00'],
  ])('is told from a payment with a like name (%#)', async (file, amount) => {
    expect(await amounts(file)).toContain(amount);
  });
});

describe('amounts without signs', () => {
  const sided = (heading, out, into) =>
    `Date,Description,Amount,${heading}\n2/11/2026,a,10,${out}\n13/11/2026,b,5,${into}`;
  const ofx = (...types) =>
    `<OFX>${types.map((type) => `<STMTTRN><DTPOSTED>20261102<TRNAMT>5.00<TRNTYPE>${type}</STMTTRN>`).join('')}</OFX>`;

  test.each([
    ['Dr/Cr', 'Dr.', 'Cr.'],
    ['Debit/Credit', 'DBIT', 'CRDT'],
    ['Type', 'EFT Debit', 'EFT Credit'],
  ])('take their side from %s: %s and %s', async (heading, out, into) => {
    expect(await amounts(sided(heading, out, into))).toEqual(['-10.00', '5.00']);
  });

  test.each(['X', '', 'Credit card', 'Reversed debit'])('are refused with %j under Dr/Cr', async (word) => {
    await expect(read(sided('Dr/Cr', word, 'Cr'))).rejects.toThrow(/^Row 2: .* does not say if this is money in/);
  });

  test('are refused among signed ones where Dr/Cr disagrees', async () => {
    await expect(read(sided('Dr/Cr', 'Dr', 'Cr').replace(',5,', ',+5,'))).rejects.toThrow(/^Row 2: .* disagrees/);
  });

  test('follow their type in OFX', async () => {
    const file = ofx('POS', 'ATM', 'CASH', 'CREDIT', 'ATM<NAME>CASH DEPOSIT');
    expect(await amounts(file)).toEqual(['-5.00', '-5.00', '-5.00', '5.00', '5.00']);
    await expect(read(ofx('DEBIT', 'XFER'))).rejects.toThrow(/^Transaction 2: nothing says/);
  });
});

describe('one day’s statement with a two-digit year', () => {
  const on = (date) => read(`${PLAIN}${date},a,5\n${date},b,-1`);

  test.each([
    ['24/12/26', '2026-12-24'],
    ['28/12/26', '2026-12-28'],
    ['02/11/26', '2026-11-02'],
    ['25/01/26', '2026-01-25'],
    ['27/06/25', '2025-06-27'],
    ['26/11/30', '2026-11-30'],
  ])('reads %s as %s', async (cell, date) => {
    expect((await on(cell)).lines[0].date).toBe(date);
  });

  test.each(['26/12/24', '26/12/25', '24/11/30'])('asks about %s', async (cell) => {
    await expect(on(cell)).rejects.toThrow(/^Row 2: .* Say which comes first/);
  });
});

test.each(['BALANCE OF INV 12 SPF-2026-0004', 'FORWARD FREIGHT', 'STATEMENT FEE', 'NOTICE DEPOSIT'])(
  '%s without its amount is refused',
  async (text) => {
    await expect(read(`${PLAIN}2/11/2026,a,-100\n13/11/2026,${text},`)).rejects.toThrow(/^Row 3: .* no amount/);
  },
);

test('an available balance is checked only where it is the sole balance', async () => {
  const sole = 'Date,Amount,Available Balance\n2/11/2026,-100,900\n13/11/2026,5000,9900';
  await expect(read(sole)).rejects.toThrow(/^Row 3: the running balance/);
  const both = 'Date,Amount,Available Balance,Balance\n2/11/2026,-100,1,900\n13/11/2026,5000,2,5900';
  expect(await amounts(both)).toEqual(['-100.00', '5000.00']);
});

test.each([`2026/11/30,Statement number,412,\n${ABSA}`, last(',Total VAT,12.39,'), last('Balance,,1166655.50,')])(
  'a figure in a title or a footer gives no line (%#)',
  async (file) => {
    expect(await read(file)).toEqual(await read(ABSA));
  },
);

describe.each(Object.entries(banks))('a statement from %s', (_bank, { rows }) => {
  const clean = csv(rows());

  test.each(['2026/11/30,Page,1', '2026/11/30,Page,1,', '30 November 2026', '2026/12/01,Printed by J Smith'])(
    'reads the same below %s',
    async (title) => {
      expect(await read(`${title}\n${clean}`)).toEqual(await read(clean));
    },
  );

  test.each(['Page,,1', 'Page,1,of,2', '2026/11/30,Page,1', '2026/12/01,Printed by J Smith', 'Records,,4'])(
    'reads the same above %s',
    async (footer) => {
      expect(await read(`${clean}${footer}\n`)).toEqual(await read(clean));
    },
  );
});

test('a short reference after a whole amount is not taken for the rest of it', async () => {
  expect(await amounts('Date,Amount,Reference\n13/3/2026,500,123,\n14/3/2026,7,45,')).toEqual(['500.00', '7.00']);
});
