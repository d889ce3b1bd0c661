import { stringify } from 'csv-stringify/sync';

/** Invented statements in the five banks' layouts, written in whatever style a test asks for. */

export interface Style {
  /** Given "YYYY-MM-DD". Without it, each bank spells dates its own way. */
  date?: (date: string) => unknown;
  /** Given "-1234.50". */
  money?: (amount: string) => unknown;
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** A date in a pattern made of YYYY, YY, MMM, MM, M, DD and D. */
export function spelt(pattern: string): (date: string) => string {
  return (date) => {
    const [YYYY, MM, DD] = date.split('-');
    const parts = { YYYY, YY: YYYY.slice(2), MMM: MONTHS[Number(MM) - 1], MM, M: Number(MM), DD, D: Number(DD) };
    return pattern.replace(/YYYY|YY|MMM|MM|M|DD|D/g, (part) => parts[part]);
  };
}

const plain = (amount: string): string => amount;
const bare = (amount: string): string => String(Number(amount));

export const banks = {
  absa: {
    lines: ['2026-11-02 -48250.00', '2026-11-13 215000.50', '2026-11-30 -95.00'],
    rows: ({ date = spelt('YYYYMMDD'), money = plain }: Style = {}) => [
      ['Date', 'Description', 'Amount', 'Balance'],
      [date('2026-11-02'), 'PAYMENT DT SPF-2026-0007 BRICKS', money('-48250.00'), money('951750.00')],
      [date('2026-11-13'), 'CREDIT INVENTED TOWN, SPF-2026-0004', money('215000.50'), money('1166750.50')],
      [date('2026-11-13'), 'FREE TEXT MESSAGE', money('0.00'), money('1166750.50')],
      [date('2026-11-30'), 'ACCOUNT FEE', money('-95.00'), money('1166655.50')],
    ],
  },
  capitec: {
    lines: ['2026-11-02 -48250.00', '2026-11-02 -2.00', '2026-11-13 215000.50', '2026-11-30 -50.00'],
    rows: ({ date = spelt('DD/MM/YYYY'), money = plain }: Style = {}) => [
      ['Balance brought forward:', money('1000000.00')],
      [],
      ['Account', 'Date', 'Description', 'Reference', 'Amount', 'Fees', 'Balance'],
      ['1050000009', date('2026-11-02'), 'EFT out', 'BRICKS', money('-48250.00'), money('-2.00'), money('951748.00')],
      ['1050000009', date('2026-11-13'), 'EFT in', 'SPF-2026-0004', money('215000.50'), '', money('1166748.50')],
      ['1050000009', date('2026-11-30'), 'Service fee', '', '', money('-50.00'), money('1166698.50')],
      ['Total:', '', '', '', money('166750.50'), money('-52.00'), money('1166698.50')],
    ],
  },
  fnb: {
    lines: ['2026-11-02 -48250.00', '2026-11-13 5000.00', '2026-11-13 5000.00'],
    rows: ({ date = spelt('YYYY/MM/DD'), money = bare }: Style = {}) => [
      ['ACCOUNT TRANSACTION HISTORY'],
      ['FOR ACCOUNT NUMBER 62000000009'],
      ['Date', 'SERVICE FEE', 'Amount', 'DESCRIPTION', 'REFERENCE', 'Balance', 'CHEQUE NUMBER'],
      [date('2026-11-13'), money('0.00'), money('5000.00'), 'CREDIT', 'SPF-2026-0004', money('961750.00'), '0'],
      [date('2026-11-13'), money('0.00'), money('5000.00'), 'CREDIT', 'SPF-2026-0004', money('956750.00'), '0'],
      [date('2026-11-02'), money('0.00'), money('-48250.00'), 'PAYMENT', 'BRICKS', money('951750.00'), '0'],
    ],
  },
  nedbank: {
    lines: ['2026-11-02 -48250.00', '2026-11-13 215000.50'],
    rows: ({ date = spelt('DDMMMYYYY'), money = bare }: Style = {}) => [
      ['Statement Enquiry :'],
      ['Account Number :', '1000000009'],
      ['Statement Number :', '77'],
      [date('2026-11-02'), 'SPF-2026-0007 BRICKS', money('-48250.00'), money('951750.00')],
      [date('2026-11-12'), 'CARRIED FORWARD', '', money('951750.00')],
      [date('2026-11-12'), 'BROUGHT FORWARD', '', money('951750.00')],
      [date('2026-11-12'), 'PROVISIONAL STATEMENT'],
      [date('2026-11-13'), 'INVENTED TOWN SPF-2026-0004', money('215000.50'), money('1166750.50')],
    ],
  },
  standardBank: {
    lines: ['2026-11-02 -48250.00', '2026-11-13 215000.50'],
    rows: ({ date = spelt('YYYY/MM/DD'), money = (amount) => amount.replace(/^\d/, '+$&') }: Style = {}) => {
      const [first, last] = [date('2026-11-02'), date('2026-11-13')];
      return [
        ['Statement of Account'],
        ['Account No:', '000000009 - SBZAZAJJ'],
        ['Currency:', 'ZAR - SOUTH AFRICAN RAND'],
        ['Date', 'Value Date', 'Statement Number', 'Description', 'Amount', 'Balance', 'Type', 'Originator Reference'],
        [first, first, '0011', 'OPEN BALANCE', '', money('1000000.00'), '', 'OPEN BALANCE'],
        [first, first, '0011', 'PAYMENT TO BRICKS', money('-48250.00'), money('951750.00'), 'TRF', 'SPF-2026-0007'],
        [last, last, '0012', 'TRANSFER INVENTED TOWN', money('215000.50'), money('1166750.50'), 'TRF', 'SPF-2026-0004'],
        [last, last, '0012', 'CLOSE BALANCE', '', money('1166750.50'), 'TRF', 'CLOSE BALANCE'],
      ];
    },
  },
};

/** Fills short rows out, as a spreadsheet does. */
export function padded(rows: unknown[][]): unknown[][] {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill('')]);
}

export function csv(rows: unknown[][], options = {}): string {
  return stringify(padded(rows), options);
}

/** Invented files in the layouts that are more than a plain table. docs/develop/statement-reader.md names the sources. */
export const samples = {
  standardBankHistory: [
    '0,4321,BRANCH,0,,INVENTED SQUARE,0,0',
    ',20000009,ACC-NO,0,,,0,0',
    ',0,OPEN,8100.40,OPEN BALANCE,,0,0',
    'HIST,20260914,,-620,IB PAYMENT TO,MADE-UP BRICKS,00377,0',
    'HIST,20260915,,31000.75,CREDIT TRANSFER,SPF-2026-0031,6088,0',
    'HIST,20260930,##,-85,SERVICE FEE,,1112,0',
    ',0,CLOSE,38396.15,CLOSE BALANCE,,0,0',
  ].join('\n'),
  fnbEmailed: [
    "2,62000000009,'INVENTED FUND','CHEQUE ACCOUNT'",
    "3,,'Statement'",
    "3,'Statement Number','From Date','To Date','Opening Balance','Closing Balance','VAT Paid'",
    "3,31,'15 December 2025','15 January 2026',300.00,12105.00,-9.78",
    "4,'Statement Date','Description','Number','Sub Total','Total'",
    "4,'15 January 2026','Closing Balance',,,12105.00",
    "5,,'Transactions'",
    "5,'Number','Date','Description1','Description2','Description3','Amount','Balance','Accrued Charges'",
    `5,1,'19 Dec',"Magtape Credit","Invented Town","",12500.00,12800.00,`,
    `5,2,'05 Jan',"Internet Pmt To","Made-up Bricks","",-620.00,12180.00,4.50`,
    `5,3,'15 Jan',"#Service Fees",,"",-75.00,12105.00,`,
    "6,'END'",
  ].join('\n'),
  fnbHistory: [
    'ACCOUNT TRANSACTION HISTORY',
    '',
    'Name:, Invented, Fund',
    'Account:, 62000000009, [Cheque Account]',
    'Balance:, 9930.00, 9930.00',
    '',
    'Date, Amount, Balance, Description',
    '2026/09/16, 7000.00, 9930.00, INVENTED TOWN',
    '2026/09/15, 450.00, 2930.00, MADE-UP COVER',
    '2026/09/15, -120.00, 2930.00, MADE-UP BRICKS',
    '2026/09/15, -450.00, 3050.00, MADE-UP COVER',
    '2026/09/14, 1500.00, 3500.00, INVENTED CLINIC',
  ].join('\n'),
  nedbankProvisional: [
    'Statement Enquiry : ',
    'Account Number : ,1000000009',
    'Statement Number : ,78,',
    '14Sep2026,   PROVISIONAL STATEMENT,0,0,,',
    '14Sep2026,BROUGHT FORWARD,0,8100.40,,',
    '14Sep2026,Made-up Bricks,-620,7480.40,,',
    '15Sep2026,INVENTED TOWN,31000.75,38481.15,,',
    '15Sep2026,CARRIED FORWARD,0,38481.15,,',
  ].join('\n'),
  capitecPending: [
    'Nr,Account,Posting Date,Transaction Date,Description,Original Description,Parent Category,Category,Money In,Money Out,Fee,Balance',
    '1,1000000009,2026-09-14,2026-09-14 08:10,Notification Fee,Notification Fee,Fees,Fees,,,-1.20,640.00',
    '2,1000000009,2026-09-15,2026-09-15 17:45,(Pending) Payment Received: SPF-2026-0031,SPF-2026-0031,Income,Other,9000.00,,,',
  ].join('\n'),
  mt940: [
    ':20:INVENTED9',
    ':25:250655/62000000009',
    ':28C:9/1',
    ':60F:C260913ZAR8100,40',
    ':61:2609140914D620,NTRFNONREF',
    ':86:MADE-UP BRICKS',
    ':61:2609150915C31000,75NTRFSPF-2026-0031',
    ':86:INVENTED TOWN',
    ':62F:C260915ZAR38481,15',
    '-',
  ].join('\r\n'),
  camt053: `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt>
<Stmt><Id>9</Id><Acct><Id><Othr><Id>62000000009</Id></Othr></Id><Ccy>ZAR</Ccy></Acct>
<Bal><Tp><CdOrPrtry><Cd>OPBD</Cd></CdOrPrtry></Tp><Amt Ccy="ZAR">100.40</Amt><CdtDbtInd>DBIT</CdtDbtInd></Bal>
<Bal><Tp><CdOrPrtry><Cd>CLBD</Cd></CdOrPrtry></Tp><Amt Ccy="ZAR">30280.35</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal>
<Ntry><Amt Ccy="ZAR">620</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>2026-09-14</Dt></BookgDt>
<AddtlNtryInf>BRICKS &amp; MORTAR CAF&#201;</AddtlNtryInf></Ntry>
<Ntry><Amt Ccy="ZAR">31000.75</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>2026-09-15</Dt></BookgDt>
<AcctSvcrRef>0042</AcctSvcrRef><NtryDtls><TxDtls><Refs><EndToEndId>NOTPROVIDED</EndToEndId></Refs>
<RltdPties><Dbtr><Nm>INVENTED TOWN</Nm></Dbtr><Cdtr><Nm>INVENTED FUND</Nm></Cdtr></RltdPties>
<RmtInf><Ustrd>SPF-2026-0031</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>
<Ntry><Amt Ccy="ZAR">9000.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>PDNG</Sts></Ntry>
</Stmt></BkToCstmrStmt></Document>`,
};

/** An OFX 1 file. Each transaction is given as its tags. */
export function ofxFile(...transactions: string[]): string {
  const list = transactions.map((tags) => `<STMTTRN>${tags}</STMTTRN>`).join('\n');
  const account = '<BANKACCTFROM><ACCTID>62000000009</BANKACCTFROM>';
  return `OFXHEADER:100\n\n<OFX><STMTRS><CURDEF>ZAR\n${account}<BANKTRANLIST>${list}</BANKTRANLIST></STMTRS></OFX>`;
}
