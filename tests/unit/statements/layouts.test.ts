import { describe, expect, test } from 'vitest';
import { readStatement } from '#functions/money/statements/reader/read.ts';
import { banks, csv, ofxFile, samples } from '#tests/support/statements.ts';

const read = (file, choices?) => readStatement(Buffer.from(file), choices);
const linesOf = async (file, choices?) =>
  (await read(file, choices)).lines.map(({ date, amount, description }) => `${date} ${amount} ${description}`);
const leftOutOf = async (file, choices?) =>
  (await read(file, choices)).leftOut.map(({ place, reason }) => `${place} ${reason}`);

test.each([
  ['absa', 'Absa'],
  ['capitec', 'Capitec Business'],
  ['fnb', 'FNB transaction history'],
  ['nedbank', 'Nedbank'],
  ['standardBank', 'Standard Bank'],
])('the layout of %s is named', async (bank, name) => {
  expect((await read(csv(banks[bank].rows()))).layout).toBe(name);
});

test.each([
  [
    'standardBankHistory',
    { layout: 'Standard Bank history', account: '20000009' },
    [
      '2026-09-14 -620.00 IB PAYMENT TO MADE-UP BRICKS',
      '2026-09-15 31000.75 CREDIT TRANSFER SPF-2026-0031',
      '2026-09-30 -85.00 SERVICE FEE',
    ],
  ],
  [
    'fnbEmailed',
    { layout: 'FNB emailed statement', account: '62000000009' },
    [
      '2025-12-19 12500.00 Magtape Credit Invented Town',
      '2026-01-05 -620.00 Internet Pmt To Made-up Bricks',
      '2026-01-15 -75.00 #Service Fees',
    ],
  ],
  [
    'fnbHistory',
    { layout: 'FNB transaction history', account: '62000000009' },
    [
      '2026-09-14 1500.00 INVENTED CLINIC',
      '2026-09-15 -450.00 MADE-UP COVER',
      '2026-09-15 -120.00 MADE-UP BRICKS',
      '2026-09-16 7000.00 INVENTED TOWN',
    ],
  ],
  [
    'nedbankProvisional',
    { layout: 'Nedbank', account: '1000000009' },
    ['2026-09-14 -620.00 Made-up Bricks', '2026-09-15 31000.75 INVENTED TOWN'],
  ],
  ['capitecPending', { layout: 'Capitec', account: '1000000009' }, ['2026-09-14 -1.20 Notification Fee']],
  [
    'mt940',
    { layout: 'MT940', account: '62000000009' },
    ['2026-09-14 -620.00 MADE-UP BRICKS', '2026-09-15 31000.75 INVENTED TOWN SPF-2026-0031'],
  ],
  [
    'camt053',
    { layout: 'CAMT.053', account: '62000000009' },
    ['2026-09-14 -620.00 BRICKS & MORTAR CAFÉ', '2026-09-15 31000.75 INVENTED TOWN SPF-2026-0031'],
  ],
])('%s gives its account and lines', async (name, about, lines) => {
  expect(await read(samples[name])).toMatchObject(about);
  expect(await linesOf(samples[name])).toEqual(lines);
});

test.each([
  ['standardBankHistory', /^HIST.*SERVICE FEE.*\n/m],
  ['fnbEmailed', /^5,3.*\n/m],
  ['nedbankProvisional', /^14Sep2026,Made.*\n/m],
  ['mt940', /:61:260914.*\r\n.*\r\n/],
  ['camt053', /<Ntry>.*?<\/Ntry>/s],
])('%s with a line missing is refused', async (name, line) => {
  await expect(read(samples[name].replace(line, ''))).rejects.toThrow(/balance does not add up/);
});

test.each(['1,000,000,009', '1.000.000.009'])('an account that a spreadsheet wrote as %s is known', async (cell) => {
  expect((await read(samples.capitecPending.replaceAll('1000000009', `"${cell}"`))).account).toBe('1000000009');
  expect((await read(samples.standardBankHistory.replace('20000009', `"${cell}"`))).account).toBe('1000000009');
});

test('an emailed date outside the period gets no year', async () => {
  await expect(read(samples.fnbEmailed.replace('05 Jan', '05 Mar'))).rejects.toThrow(/^Row 10: .* has no year/);
});

describe('what is left out', () => {
  const withStatus = (status) => `Date,Details,Amount,Status\n2026-09-14,a,5,Completed\n2026-09-15,b,7,${status}`;
  const BALANCED = 'Date,Details,Amount,Balance\n2026-09-13,a,1,101\n2026-09-14,b,5,106\n';

  test('is every row but the lines and their headings, with its text', async () => {
    expect(await leftOutOf(samples.nedbankProvisional)).toEqual([
      ...[1, 2, 3, 4].map((row) => `Row ${row} note`),
      'Row 5 opening',
      'Row 8 closing',
    ]);
    expect(await leftOutOf(csv(banks.capitec.rows()))).toEqual(['Row 1 opening', 'Row 7 total']);
    expect((await read(csv(banks.absa.rows()))).leftOut).toEqual([
      { place: 'Row 4', text: '20261113 · FREE TEXT MESSAGE · 0.00 · 1166750.50', reason: 'nil' },
    ]);
  });

  test.each([
    [withStatus('Failed'), 'Row 3 failed'],
    [withStatus('Cancelled by user'), 'Row 3 failed'],
    [withStatus('PENDING'), 'Row 3 pending'],
    [withStatus('Pending').replace('2026-09-15', ''), 'Row 3 pending'],
    [withStatus('Declined').replace('Status', 'Outcome'), 'Row 3 failed'],
    [samples.capitecPending, 'Row 3 pending'],
    [`${BALANCED}2026-09-15,(Pending) c,7,113\n2026-09-16,d,1,114`, 'Row 4 pending'],
    [`${BALANCED}Pending transactions\n2026-09-15,c,7,`, 'Row 5 pending'],
    [samples.fnbHistory, 'Row 9 unmoved'],
    [samples.camt053, 'Transaction 3 pending'],
    [samples.camt053.replace('<Sts>PDNG', '<Sts><Cd>PDNG</Cd>'), 'Transaction 3 pending'],
    [ofxFile('<TRNTYPE>HOLD<DTPOSTED>20260915<TRNAMT>7'), 'Transaction 1 pending'],
    [ofxFile('<DTTRAN>20260915<TRNAMT>7').replaceAll('STMTTRN', 'STMTTRNP'), 'Transaction 1 pending'],
  ])('is never money (%#)', async (file, leftOut) => {
    expect(await leftOutOf(file)).toContain(leftOut);
    const amounts = (await read(file)).lines.map(({ amount }) => amount);
    expect(amounts.filter((amount) => ['7.00', '450.00', '9000.00'].includes(amount))).toEqual([]);
  });

  test('stays out when a person chooses the columns', async () => {
    const choices = { dateColumn: 1, amountColumn: 3 };
    expect(await leftOutOf(withStatus('Rejected'), choices)).toContain('Row 3 failed');
    await expect(read('Day,Ccy,Sum\n2026-09-14,BWP,5', choices)).rejects.toThrow(/^Row 2: .* BWP/);
    await expect(read('2026-09-14,ZAR,5\n2026-09-15,USD,7', choices)).rejects.toThrow(/^Row 2: .* USD/);
  });

  test('counts once the bank has booked it, on its posting date', async () => {
    const booked = `${samples.capitecPending.replace('(Pending) ', '').replace('2026-09-15,', '2026-09-16,')}9640.00`;
    expect((await linesOf(booked)).slice(1)).toEqual(['2026-09-16 9000.00 Payment Received: SPF-2026-0031']);
  });

  test('still shows that an amount without Cr is a debit', async () => {
    const file = 'Date,Details,Amount\n2026-09-14,a,5.00\n2026-09-15,(Pending) b,7.00Cr';
    expect(await linesOf(file)).toEqual(['2026-09-14 -5.00 a']);
  });

  test('does not include a payment with a like name that moved the balance', async () => {
    expect(await linesOf(`${BALANCED}2026-09-15,FAILED,7,113`)).toContain('2026-09-15 7.00 FAILED');
  });

  test.each([
    [withStatus('Reversed'), /^Row 3: the status “Reversed” does not say if the money moved/],
    ['Date,Amount,Balance\n2026-09-13,1,50\n2026-09-14,5,50\n2026-09-15,7,50', /^Row 3: the running balance/],
    ['Date,Details,Currency,Amount\n2026-09-14,a,ZAR,5\n2026-09-15,b,USD,7', /^Row 3: this amount is in USD/],
    ['Date,Amount (EUR),Balance\n2026-09-14,5,105\n2026-09-15,7,112', /^Row 1: the amounts are in EUR/],
    ['Date,Details,Debit,Credit\n14/09/2026,a,,n/a\n15/09/2026,b,7.00,', /^Row 2: it has a date but no amount/],
  ])('does not include what is in doubt or not in rands, which is refused (%#)', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});

describe('OFX', () => {
  const RECEIPT = '<DTPOSTED>20260915<TRNAMT>9000.00';
  const idsOf = async (...ids) =>
    (await read(ofxFile(...ids.map((id) => `${RECEIPT}<FITID>${id}`)))).lines.map(({ bankId }) => bankId);

  test('gives the bank’s ids, but not one that it repeats', async () => {
    expect(await idsOf('A', 'B', '0', '0')).toEqual(['ofx:A', 'ofx:B', undefined, undefined]);
  });

  test('with an empty currency is in rands', async () => {
    const file = ofxFile(`${RECEIPT}<MEMO>TOWN`).replace('<CURDEF>ZAR', '<CURDEF></CURDEF>');
    expect(await linesOf(file)).toEqual(['2026-09-15 9000.00 TOWN']);
  });

  test.each([
    ['TOWN<BR/>SPF-2026-0031', 'TOWN SPF-2026-0031'],
    ['TOWN < 30 DAYS SPF-2026-0031', 'TOWN < 30 DAYS SPF-2026-0031'],
  ])('keeps the whole of the memo %s', async (memo, description) => {
    expect((await read(ofxFile(`${RECEIPT}<MEMO>${memo}`))).lines[0].description).toBe(description);
  });

  test('refuses an amount in another currency, but not one that was converted', async () => {
    const inDollars = (tag) => ofxFile(`${RECEIPT}<${tag}><CURRATE>18<CURSYM>USD</${tag}>`);
    await expect(read(inDollars('CURRENCY'))).rejects.toThrow(/^Transaction 1: it is in “USD”/);
    expect((await read(inDollars('ORIGCURRENCY'))).lines).toHaveLength(1);
  });

  test('passes on the bank’s error', async () => {
    const status = (severity, message) => `<STATUS><SEVERITY>${severity}<MESSAGE>${message}</STATUS>`;
    const file = `<OFX>${status('INFO', 'Signed on')}${status('ERROR', 'Try again after six')}</OFX>`;
    await expect(read(file)).rejects.toMatchObject({ code: 'unacceptable_file' });
    await expect(read(file)).rejects.toThrow('“Try again after six”');
  });
});

describe('CAMT.053', () => {
  const { camt053 } = samples;
  const statement = /<Stmt>.*<\/Stmt>/s.exec(camt053)[0];

  test('gives the bank’s id as it is written, under any prefix', async () => {
    const prefixed = camt053.replace(/<(\/?)(?=[A-Z])/g, '<$1c:').replace('xmlns', 'xmlns:c');
    expect((await read(prefixed)).lines.map(({ bankId }) => bankId)).toEqual([undefined, 'camt:0042']);
  });

  test('books a time on Johannesburg’s day', async () => {
    const file = camt053.replace('<Dt>2026-09-15</Dt>', '<DtTm>2026-09-15T22:30:00Z</DtTm>');
    expect((await read(file)).lines[1].date).toBe('2026-09-16');
  });

  test.each([
    [camt053.slice(0, -60), /damaged or cut short/],
    [camt053.replace('<Document', '<!DOCTYPE a [<!ENTITY b SYSTEM "c">]><Document'), /damaged/],
    [camt053.replace('"ZAR">620', '"USD">620'), /^Transaction 1: it is in “USD”/],
    [camt053.replace('>620<', '>620.005<'), /^Transaction 1: .* not an amount/],
    [camt053.replace('<Sts>BOOK', '<Sts>MAYBE'), /status “MAYBE”/],
    [camt053.replace(statement, statement.repeat(2)), /one statement twice/],
    [camt053.replace(statement, statement + statement.replace('62000000009', '62000000008')), /several accounts/],
  ])('is refused, naming the cause (%#)', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});

describe('MT940', () => {
  const { mt940 } = samples;

  test.each([
    ['2612310102', '2027-01-02'],
    ['2701021231', '2026-12-31'],
    ['260914', '2026-09-14'],
  ])('books %s on %s', async (dates, date) => {
    expect(await linesOf(mt940.replace('2609140914', dates))).toContain(`${date} -620.00 MADE-UP BRICKS`);
  });

  test('is read inside a SWIFT envelope, with a reversed credit as money out', async () => {
    const file = `{1:F01AAAAZAJJ}{2:O940}{4:\r\n${mt940.replace('D620', 'RC620')}}{5:}`;
    expect(await linesOf(file)).toEqual(await linesOf(mt940));
  });

  test.each([`${'X'.repeat(58)} SPF-20\r\n26-0044`, 'TOWN\r\n:86:FOR\r\n:86:SPF-2026-0044'])(
    'keeps a reference that runs on to another line (%#)',
    async (text) => {
      expect((await linesOf(mt940.replace('INVENTED TOWN', text)))[1]).toContain(' SPF-2026-0044');
    },
  );

  test.each([
    [mt940.slice(0, -30), /cut short/],
    [mt940.replaceAll('ZAR', 'EUR'), /^Transaction 1: it is in “EUR”/],
    [mt940.replace('2609140914', '2609310931'), /^Transaction 1: “20260931” is not a date/],
    [`${mt940}\r\n${mt940}`, /one statement twice/],
  ])('is refused, naming the cause (%#)', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});
