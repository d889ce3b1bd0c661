import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { convert } from 'xmlbuilder2';
import { fnbCsv } from '#functions/money/payments/bank-files/fnb-csv.ts';
import { pain001 } from '#functions/money/payments/bank-files/pain001.ts';

function line(accountHolder, amount, changes = {}) {
  const account = { accountHolder, accountNumber: '0012345678901', branchCode: '051001', accountType: 'savings' };
  return { account, amount, reference: 'P42-1-1', theirReference: 'INV 7', ...changes };
}

function batch(...lines) {
  const payer = { name: 'SP Fund', branchCode: '250655', accountNumber: '62999999999' };
  return { id: 9, madeAt: '2027-03-04T08:15:30.123Z', payOn: '2027-03-05', payer, lines };
}

const transfersIn = (xml) => convert(xml, { format: 'object' }).Document.CstmrCdtTrfInitn;

it('writes FNB’s layout: CRLF, 36 columns, and every digit of the account', () => {
  const rows = fnbCsv(batch(line('Ṱhavhudzi Muḓau & Sons, Builders', '5478.50'))).split('\r\n');
  expect(rows.pop()).toBe('');
  expect(rows.map((row) => row.split(',').length)).toEqual([36, 36, 36, 36, 36]);
  expect(rows.map((row) => row.split(',').slice(0, 7).join().replace(/,+$/, ''))).toEqual([
    'BInSol - U ver 1.00',
    '05-03-2027',
    '62999999999',
    'RECIPIENT NAME,RECIPIENT ACCOUNT,RECIPIENT ACCOUNT TYPE,BRANCHCODE,AMOUNT,OWN REFERENCE,RECIPIENT REFERENCE',
    'Thavhudzi Mudau and,0012345678901,2,051001,5478.50,P42-1-1,INV 7',
  ]);
});

it('writes pain.001 with totals that are exact to the cent', () => {
  const { GrpHdr, PmtInf } = transfersIn(pain001(batch(line('A', '0.10'), line('B <&> C', '0.20'))));
  expect(GrpHdr).toMatchObject({
    MsgId: 'SPF-20270304-9',
    CreDtTm: '2027-03-04T08:15:30Z',
    NbOfTxs: '2',
    CtrlSum: '0.30',
  });
  expect(PmtInf).toMatchObject({ ReqdExctnDt: '2027-03-05', DbtrAcct: { Id: { Othr: { Id: '62999999999' } } } });
  expect(PmtInf.CdtTrfTxInf[1]).toEqual({
    PmtId: { EndToEndId: 'P42-1-1' },
    Amt: { InstdAmt: { '@Ccy': 'ZAR', '#': '0.20' } },
    CdtrAgt: { FinInstnId: { ClrSysMmbId: { ClrSysId: { Cd: 'ZANCC' }, MmbId: '051001' } } },
    Cdtr: { Nm: 'B and C' },
    CdtrAcct: { Id: { Othr: { Id: '0012345678901' } } },
    RmtInf: { Ustrd: 'INV 7' },
  });
});

it('lets no name or reference add a row, shift a column, start a formula or leave a field empty', () => {
  const awkward = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200 }),
    fc.constantFrom('=SUM(A1)', '+1', '-1', '@x', 'a\r\nb,1,1,1,9.00', '"', '</Nm>', '\u0000', '中文'),
  );
  const property = fc.property(awkward, awkward, (name, theirReference) => {
    const one = batch(line(name, '12.00', { theirReference }));
    const [row, ...more] = parse(fnbCsv(one), { from_line: 5 });
    expect([more, row.length, row[1], row[4]]).toEqual([[], 36, '0012345678901', '12.00']);
    for (const text of [row[0], row[6]]) expect(text).toMatch(/^[A-Za-z0-9][ -~]{0,19}$/);
    const { Cdtr, RmtInf } = transfersIn(pain001(one)).PmtInf.CdtTrfTxInf;
    for (const text of [Cdtr.Nm, RmtInf.Ustrd]) expect(text).toMatch(/^[A-Za-z0-9][ -~]{0,139}$/);
  });
  fc.assert(property, { seed: 6002, numRuns: 200 });
});

it('gives pain.001 a group for each date, with its own totals', () => {
  const lines = [line('A', '1.00', { payOn: '2027-03-15' }), line('B', '2.00'), line('C', '4.00')];
  const { GrpHdr, PmtInf } = transfersIn(pain001(batch(...lines)));
  expect(GrpHdr).toMatchObject({ NbOfTxs: '3', CtrlSum: '7.00' });
  expect(PmtInf).toMatchObject([
    { PmtInfId: 'SPF-20270304-9', ReqdExctnDt: '2027-03-05', NbOfTxs: '2', CtrlSum: '6.00' },
    { PmtInfId: 'SPF-20270304-9-2', ReqdExctnDt: '2027-03-15', NbOfTxs: '1', CtrlSum: '1.00' },
  ]);
});
