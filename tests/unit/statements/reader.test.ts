import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { ZipFile } from 'yazl';
import { readStatement } from '#functions/money/statements/reader/read.ts';
import { hashOf } from '#functions/platform/hash.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import { lineIds } from '#shared/money/statements/lines.ts';
import { banks, csv, padded, samples, spelt } from '#tests/support/statements.ts';

const read = (file, choices?) => readStatement(Buffer.from(file), choices);
const figures = async (file, choices?) =>
  (await read(file, choices)).lines.map(({ date, amount }) => `${date} ${amount}`);
const idsOf = ({ account, lines }) => lineIds(account, lines, hashOf);

const grouped = (amount, thousands, decimal) =>
  amount
    .replace('.', '#')
    .replace(/\B(?=(\d{3})+#)/g, thousands)
    .replace('#', decimal);
const size = (amount) => amount.replace('-', '');
const isOut = (amount) => amount.startsWith('-');
const serial = (date) => (Date.parse(date) - Date.parse('1899-12-30')) / 86_400_000;
const typedCell = (value) => (value instanceof Date ? { value, format: 'yyyy/mm/dd' } : value === '' ? null : value);
const workbook = (rows) => writeWorkbook(padded(rows).map((row) => row.map(typedCell))).toBuffer();

function zip(parts) {
  const file = new ZipFile();
  for (const [name, content] of Object.entries(parts)) file.addBuffer(Buffer.from(content), name);
  file.end();
  return buffer(file.outputStream);
}

const DATE_PATTERNS =
  'YYYY-MM-DD;YYYYMMDD;DDMMYYYY;D/M/YYYY;DD.MM.YYYY;DD/MM/YY;YY/MM/DD;M/D/YYYY;D MMM YYYY;DD-MMM-YY;MMM D, YYYY;YYYY/MM/DD 00:00;DD/MM/YYYY 11:59:00 pm;YYYY-MM-DDT00:00:00'.split(
    ';',
  );

const savings = {
  semicolons: (rows) => csv(rows(), { delimiter: ';' }),
  tabs: (rows) => csv(rows(), { delimiter: '\t' }),
  pipes: (rows) => csv(rows(), { delimiter: '|' }),
  'a sep= line': (rows) => `sep=;\r\n${csv(rows(), { delimiter: ';' })}`,
  'everything quoted': (rows) => csv(rows(), { quoted: true, quoted_empty: true }),
  'CR line ends': (rows) => csv(rows(), { record_delimiter: '\r' }),
  'a byte order mark and CRLF': (rows) => csv(rows(), { bom: true, record_delimiter: 'windows' }),
  'UTF-16': (rows) => Buffer.from(`\ufeff${csv(rows(), { delimiter: '\t' })}`, 'utf16le'),
  'big-endian UTF-16 with no mark': (rows) => Buffer.from(csv(rows()), 'utf16le').swap16(),
  'Windows-1252 with hard spaces': (rows) =>
    Buffer.from(csv(rows({ money: (amount) => grouped(amount, '\u00a0', ',') }), { delimiter: ';' }), 'latin1'),
  'lower case': (rows) => csv(rows()).toLowerCase(),
  'upper case': (rows) => csv(rows()).toUpperCase(),
  'no trailing separators': (rows) => csv(rows()).replace(/,+$/gm, ''),
  'titles, empty rows and a footer': (rows) =>
    csv([['Saved on 01/12/2026'], [], ...rows().flatMap((row) => [row, []]), ['Page 1 of 1']]),
  'its columns reversed': (rows) =>
    csv(padded(rows()).map((row) => (row.filter(Boolean).length > 2 ? row.reverse() : row))),
  'an empty first column': (rows) => csv(rows().map((row) => ['', ...row])),
  'each line in one cell': (rows) =>
    csv(
      csv(rows())
        .split('\n')
        .map((line) => [line, '']),
      { delimiter: ';' },
    ),
  'decimal commas in quotes': (rows) => csv(rows({ money: (amount) => grouped(amount, '', ',') })),
  'thousands commas': (rows) => csv(rows({ money: (amount) => grouped(amount, ',', '.') })),
  'thousands points': (rows) => csv(rows({ money: (amount) => grouped(amount, '.', ',') })),
  'an R': (rows) => csv(rows({ money: (amount) => grouped(amount, ' ', ',').replace(/\d/, 'R $&') })),
  'an R before the minus': (rows) => csv(rows({ money: (amount) => `R${amount.replace('-', '−')}` })),
  'a trailing minus': (rows) => csv(rows({ money: (amount) => size(amount) + (isOut(amount) ? '-' : '') })),
  brackets: (rows) => csv(rows({ money: (amount) => (isOut(amount) ? `(R${size(amount)})` : amount) })),
  'Cr and Dr': (rows) => csv(rows({ money: (amount) => `${size(amount)} ${isOut(amount) ? 'Dr' : 'Cr'}` })),
  'Cr alone': (rows) => csv(rows({ money: (amount) => size(amount) + (isOut(amount) ? '' : 'Cr') })),
  'four decimals': (rows) => csv(rows({ money: (amount) => `${amount}00` })),
  'floating-point noise': (rows) => csv(rows({ money: (amount) => `${amount}00000002` })),
  'days counted from 1900': (rows) => csv(rows({ date: serial })),
  'Excel, with dates and numbers': (rows) => workbook(rows({ date: (date) => new Date(date), money: Number })),
  'Excel, all as text': (rows) => workbook(rows()),
  'Excel, each line in one cell': (rows) =>
    workbook(
      csv(rows())
        .split('\n')
        .map((line) => [line]),
    ),
  ...Object.fromEntries(
    DATE_PATTERNS.map((pattern) => [`dates as ${pattern}`, (rows) => csv(rows({ date: spelt(pattern) }))]),
  ),
};

describe.each(Object.entries(banks))('a statement from %s', (_bank, { rows, lines }) => {
  test('gives its lines, oldest first', async () => {
    expect(await figures(csv(rows()))).toEqual(lines);
  });

  test.each(Object.entries(savings))('saved with %s gives the same lines, under the same ids', async (_how, save) => {
    const file = await save(rows);
    expect(await figures(file)).toEqual(lines);
    expect(idsOf(await read(file))).toEqual(idsOf(await read(csv(rows()))));
  });

  test('with an amount changed is refused for its balance', async () => {
    await expect(read(csv(rows()).replace(/5000(\.5|,C)/, '5001$1'))).rejects.toThrow(/^Row \d+: the running balance/);
  });
});

test('two identical lines both count, and keep their ids in an overlapping statement', async () => {
  const [older, newer] = [banks.fnb.rows(), banks.fnb.rows().slice(0, -1)];
  const ids = idsOf(await read(csv(older)));
  expect(new Set(ids).size).toBe(3);
  expect(idsOf(await read(csv(newer)))).toEqual(ids.slice(1));
});

const TWO = ['2026-03-02 -10.00', '2026-03-13 25.50'];

test.each([
  ['debit and credit columns', 'Posting date,Details,Debit,Credit\n2/3/2026,a,10,\n13/3/2026,b,0.00,25.5'],
  ['debits with a minus', 'Date,Details,Money In (R),Money Out (R)\n2/3/2026,a,-,-10\n13/3/2026,b,25.5,-'],
  ['Afrikaans', 'Datum;Beskrywing;Debiet;Krediet;Saldo\n2 Mrt 2026;a;10,00;;90\n13 Maart 2026;b;;25,50;115,50'],
  ['a column for the side', 'Date,Details,Amount,Dr/Cr\n2/3/2026,a,10,D\n13/3/2026,b,25.5,C'],
  ['repeated headings', 'Date,Amount\n2/3/2026,-10\nPage 2\nDate,Amount\n13/3/2026,25.5'],
  ['an unlabelled total', 'Date,Details,Amount\n2/3/2026,a,-10\n13/3/2026,b,25.5\n,,15.5'],
  ['a fee without a minus', 'Date,Details,Amount,Bank charges\n2/3/2026,a,,10\n13/3/2026,b,25.5,'],
  ['newest first, without a balance', 'Amount,Date\n25.5,"Friday, 13th March 2026"\n-10,"Monday, 2nd March 2026"'],
  ['a time in another zone', 'Date,Amount\n2026-03-01T22:30:00Z,-10\n2026-03-13T10:00:00+02:00,25.5'],
  ['an overdraft', 'Date,Amount,Balance\n2/3/2026,-10,5.00 Dr\n13/3/2026,25.5,20.50'],
  ['its headings sorted to the end', '2/3/2026,a,-10\n13/3/2026,b,25.5\nDate,Details,Amount'],
  [
    'a dated note between balances',
    'Date,Details,Amount,Balance\n2/3/2026,a,-10,90\n3/3/2026,Hello\n13/3/2026,b,25.5,115.5',
  ],
  ['a summary', 'Date,Amount\n2/3/2026,-10\n13/3/2026,25.5\nNumber of lines,2\nAvailable balance,900'],
  ['powers of ten that reach the cents', 'Date,Amount\n2/3/2026,-1.000E+01\n13/3/2026,2.550E+01'],
  [
    '“brought forward” last',
    'Date,Text,Amount,Balance\n2/3/2026,a,-10,90\n13/3/2026,b,25.5,115.5\n13/3/2026,Brought forward,,115.5',
  ],
  [
    'newest first, below its opening balance',
    'Opening balance:,100\nDate,Amount,Balance\n13/3/2026,25.5,115.5\n2/3/2026,-10,90',
  ],
  ['no headings', '2/3/2026,a,-10\n13/3/2026,b,25.5'],
  ['payers named like labels', 'Date,Details,Amount\n2/3/2026,TOTAL,-10\n13/3/2026,C/F 12,25.5'],
  ['a quotation mark in the text', 'Date,Details,Amount\n2/3/2026,6" PIPE,-10\n13/3/2026,"two\nlines",25.5'],
])('a file with %s is read', async (_what, file) => {
  expect(await figures(file)).toEqual(TWO);
});

test('text keeps its letters, whatever the encoding', async () => {
  const file = Buffer.from('Date,Details,Amount\n2/3/2026,Andr\xe9 \x96 O\x92Neil,5', 'latin1');
  expect((await read(file)).lines[0].description).toBe('André – O’Neil');
});

test('lines of one day that a person has sorted by date are put back in the order of their balances', async () => {
  const file = 'Date,Amount,Balance\n2/3/2026,1,101\n3/3/2026,3,106\n3/3/2026,2,103';
  expect((await read(file)).lines.map(({ amount }) => amount)).toEqual(['1.00', '2.00', '3.00']);
});

test.each([
  ['Date,Amount\n2/3/2026,1.234', /Row 2: the amount “1.234” could be thousands or decimals/],
  ['Date;Amount\n2/3/2026;5,50\n\n3/3/2026;1,234', /Row 4: the amount “1,234” could be/],
  ['Date,Amount\n2/3/2026,1234.567', /Row 2: .* fractions of a cent/],
  ['Date,Amount\n2/3/2026,1.17E+06', /Row 2: .* shortened by a spreadsheet/],
  ['Date,Amount\n2/3/2026,$5', /Row 2: the amount “\$5” is not an amount/],
  ['Date,Amount\n31/2/2026,5', /Row 2: “31\/2\/2026” is not a date/],
  ['Date,Amount\n02 Nov,5', /Row 2: .* has no year/],
  ['Date,Amount\n11/02/2026,5\n11/03/2026,6', /Row 2: .* could be 11 February 2026 or 2 November 2026/],
  ['Date,Amount\n13/11/2026,5\n11/14/2026,6', /Row 3: .* another order/],
  ['Date,Amount\n02/11/2026,5\n11/13/2026,6', /Row 2: .* could be/],
  ['Date,Amount\n2026/02/11,5\n13/11/2026,6', /Row 2: .* could be 11 February 2026 or 2 November 2026/],
  ['Date,Amount\n26/11/02,5', /Row 2: .* could be 26 November 2002 or 2 November 2026/],
  ['Date,Details,Amount\n2/3/2026,a,5\n,TOTAL GARAGE,-6\n4/3/2026,c,7', /Row 3: it has an amount but no date/],
  ['Date,Details,Amount\n2/3/2026,a,', /Row 2: it has a date but no amount/],
  ['Date,Details,Amount,Balance\n2/3/2026,a,n/a,90\n3/3/2026,b,5,95', /Row 2: it has a date but no amount/],
  ['Date,Details,Amount\n2/3/2026,a,-10,50', /Row 2: it has more cells/],
  ['Date,Details,Debit,Credit\n2/3/2026,a,5,000.00,', /Row 2: it has more cells/],
  ['Date,Amount,Reference\n2/3/2026,7,a\n3/3/2026,5,250,', /Row 3: it has more cells/],
  ['Date,Amount,Reference\n2/3/2026,7,a\n3/3/2026,-1000,50,', /Row 3: it has more cells/],
  ['Date,Amount,Balance\n2/3/2026,5,105\n3/3/2026,-9', /Row 3: it has fewer cells/],
  ['Date,Details,Amount\n2/3/2026,"a,5\n3/3/2026,b",6', /Row 2: a quotation mark/],
  ['Date,Details,Amount\n2/3/2026,a,5\n3/3/2026,"b,6', /Row 3: a quotation mark/],
  ['Date,Debit,Credit\n2/3/2026,5,6', /Row 2: it has both a debit and a credit/],
  ['Date,Debit,Credit\n2/3/2026,,-6', /Row 2: the sign of this credit/],
  ['Date,Amount,Type\n2/3/2026,5,Debit\n3/3/2026,6,Other', /Row 3: “Other” does not say/],
  ['Date,Details,Amount,Type\n2/3/2026,a,5,Payment', /Row 2: “Payment” does not say/],
  ['Opening balance:,100\nDate,Amount,Balance\n2/3/2026,6,105', /Row 3: .* from row 1 gives R.106.00/],
  ['Date,Amount,Amount\n2/3/2026,5,6', /Row 1: two columns could be “Amount”/],
  [
    'Date,Amount,Balance\n2/3/2026,5,105\n3/3/2026,5,115',
    /Row 3: .* shows R.115.00, but counting on from row 2 gives R.110.00/,
  ],
  ['Date,Details,Amount,Balance\n2/3/2026,a,5,105\n,Closing balance,,120', /Row 3: the running balance/],
  ['Account,Date,Amount\n1000000001,2/3/2026,5\n1000000002,3/3/2026,6', /Row 3: a second account/],
  ['Currency:,USD\nDate,Amount\n2/3/2026,5', /Row 1: this statement is in USD/],
  ['When,Spent,Got\n2/3/2026,5,0\n3/3/2026,0,6', /Choose the columns/],
  ['%PDF-1.7', /This is a PDF/],
  ['<html><table>', /This is a web page/],
  [' \n,,\n', /The file is empty/],
])('%j is refused, naming the cause', async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test('a person can choose the columns, and the order of the dates', async () => {
  const file = 'When,Spent,Got\n03/02/2026,10,0\n03/13/2026,0,25.5';
  expect(await figures(file, { dateColumn: 1, debitColumn: 2, creditColumn: 3, dateOrder: 'monthFirst' })).toEqual(TWO);
  await expect(read(file, { dateColumn: 1, amountColumn: 9 })).rejects.toThrow('The file has no column 9.');
  await expect(read(file, { dateColumn: 1 })).rejects.toThrow(/either one amount column/);
});

const ofx = (close) => {
  const tag = (name, value) => `<${name}>${value}${close ? `</${name}>` : '\r\n'}`;
  const entry = (posted, amount, name) =>
    `<STMTTRN>${tag('DTPOSTED', posted)}${tag('TRNAMT', amount)}${tag('FITID', 1)}${tag('NAME', name)}${tag('MEMO', '')}</STMTTRN>`;
  const entries = entry('20260313', '25,50', 'A &amp; B') + entry('20260301230000.000[0:GMT]', '-10.000', 'C & D');
  const head = close ? '<?xml version="1.0"?><?OFX OFXHEADER="200"?>' : 'OFXHEADER:100\r\nDATA:OFXSGML\r\n\r\n';
  return `${head}<OFX>${tag('CURDEF', 'ZAR')}${tag('ACCTID', '62000000009')}<BANKTRANLIST>${entries}</BANKTRANLIST></OFX>`;
};

test.each([1, 2])('OFX %i is read, and refused if it is cut short or in another currency', async (version) => {
  const file = ofx(version === 2);
  expect(await read(file)).toEqual({
    layout: 'OFX',
    account: '62000000009',
    leftOut: [],
    lines: [
      { date: '2026-03-02', amount: '-10.00', description: 'C & D' },
      { date: '2026-03-13', amount: '25.50', description: 'A & B' },
    ],
  });
  await expect(read(file.slice(0, -40))).rejects.toThrow(/stops before its end/);
  await expect(read(file.replace('ZAR', 'USD'))).rejects.toThrow(/is in “USD”/);
  await expect(read(file.replace('20260313', '20261313'))).rejects.toThrow('Transaction 1: “20261313” is not a date.');
});

function withSheet(rows) {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${office}/worksheet" Target="worksheets/s.xml"/></Relationships>`,
    'xl/worksheets/s.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
}

test.each([
  ['<c r="B2" t="e"><v>#REF!</v></c>', /Row 2: the amount “#REF!”/],
  ['<c r="B2"><f>C2*2</f></c>', /Row 2: the amount “#FORMULA”/],
])('a workbook with %s where an amount belongs is refused', async (cell, message) => {
  const text = (at, value) => `<c r="${at}" t="str"><v>${value}</v></c>`;
  const rows = `<row r="1">${text('A1', 'Date')}${text('B1', 'Amount')}</row><row r="2">${text('A2', '2/3/2026')}${cell}</row>`;
  await expect(read(await withSheet(rows))).rejects.toThrow(message);
});

test('a workbook is read from the sheet that holds the statement, and refused if two do', async () => {
  const sheet = (name, rows) => ({ sheet: name, data: padded(rows).map((row) => row.map(typedCell)) });
  const [cover, statement] = [sheet('Cover', [['Prepared by finance']]), sheet('November', banks.absa.rows())];
  expect(await figures(await writeWorkbook([cover, statement]).toBuffer())).toEqual(banks.absa.lines);
  const both = await writeWorkbook([statement, sheet('December', banks.fnb.rows())]).toBuffer();
  await expect(read(both)).rejects.toThrow(/“November” and “December” both hold statements/);
});

test('a small workbook that would fill the memory is refused before it is parsed', async () => {
  const tooLarge = { code: 'too_large' };
  const swollen = await withSheet(' '.repeat(41 * 1024 * 1024));
  await expect(read(swollen)).rejects.toMatchObject(tooLarge);
  await expect(read(await withSheet('<row r="999999"><c r="XFD999999"><v>1</v></c></row>'))).rejects.toMatchObject(
    tooLarge,
  );
  await expect(read(await withSheet('<row r="4000000000"/>'))).rejects.toMatchObject(tooLarge);

  const understated = Buffer.from(swollen);
  understated.writeUInt32LE(100, understated.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(understated)).rejects.toThrow(/damaged/);
});

test('20 000 lines are read, and one more is refused', async () => {
  const lines = (count) => `Date,Amount\n${'2026-03-02,1\n'.repeat(count)}`;
  expect((await read(lines(20_000))).lines).toHaveLength(20_000);
  await expect(read(lines(20_001))).rejects.toMatchObject({ code: 'too_large' });
  await expect(read(lines(300_000))).rejects.toThrow(/at most 20 000 lines/);
});

test('a damaged file gives well-formed lines or a refusal, and nothing else', async () => {
  const texts = [
    ...Object.values(banks).map(({ rows }) => csv(rows())),
    ...Object.values(samples),
    ofx(true),
    ofx(false),
  ];
  const files = [...texts.map((text) => Buffer.from(text)), await workbook(banks.absa.rows())];
  const scraps = fc.oneof(
    fc
      .constantFrom(...'",;\t\n\r.-(<>&0919e', 'Total', 'Date', '&#x0;', '99999999999')
      .map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const damage = fc.array(fc.tuple(fc.nat(9999), fc.nat(30), scraps), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.constantFrom(...files), damage, async (file, cuts) => {
    const damaged = cuts.reduce((bytes, [place, length, scrap]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), scrap, bytes.subarray(at + (length % 2 ? length : scrap.length))]);
    }, file);
    const lines = await figures(damaged).catch((error) => (error instanceof Refusal ? [] : Promise.reject(error)));
    expect(lines.filter((line) => !/^\d{4}-\d\d-\d\d -?\d+\.\d\d$/.test(line))).toEqual([]);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 6), numRuns: process.env.LONG ? 30_000 : 1_000 });
});
