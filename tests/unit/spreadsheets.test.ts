import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { headingsIn } from '#functions/platform/spreadsheets/headings.ts';
import { readSheets } from '#functions/platform/spreadsheets/read.ts';

const limit = { rows: 3, message: 'A list can have at most three rows.' };

test('a table that is no statement is read from CSV and from Excel, with its rows’ numbers', async () => {
  const rows = [
    { number: 1, cells: ['Name', 'Town'] },
    { number: 3, cells: ['Made-up Bricks', 'Ermelo'] },
  ];
  expect(await readSheets(Buffer.from('Name;Town\r\n\r\n Made-up  Bricks ;Ermelo'), limit)).toEqual([
    { name: '', rows },
  ]);
  const workbook = await writeWorkbook([{ sheet: 'Clients', data: [rows[0].cells, [], rows[1].cells] }]).toBuffer();
  expect(await readSheets(workbook, limit)).toEqual([{ name: 'Clients', rows }]);
});

test('a table past its limit is refused in the caller’s words', async () => {
  await expect(readSheets(Buffer.from('a,b\n'.repeat(4)), limit)).rejects.toThrow(limit.message);
});

test('a column is found by the surest pattern that any heading matches', () => {
  const vocabulary = { due: [/^due date$/, /date/], owed: [/^amount owed$/], rate: [/rate/] };
  const find = headingsIn(['Start date', 'DueDate', 'Amount owed (R)', 'AMOUNT_OWED'], vocabulary);
  expect([find('due'), find('owed'), find('rate')]).toEqual([[1], [2, 3], []]);
});
