import { create } from 'xmlbuilder2';
import { type Batch, datedLines, datesOf, type Line, totalOfLines } from '#shared/money/payments/batch.ts';
import { bankText } from './text.ts';

const NAMESPACE = 'urn:iso:std:iso:20022:tech:xsd:pain.001.001.03';

/** The South African clearing system, whose members are known by their branch codes. */
const CLEARING_SYSTEM = 'ZANCC';

function agent(branchCode: string): object {
  return { FinInstnId: { ClrSysMmbId: { ClrSysId: { Cd: CLEARING_SYSTEM }, MmbId: branchCode } } };
}

function accountOf(accountNumber: string): object {
  return { Id: { Othr: { Id: accountNumber } } };
}

/** The schema fixes the order of the elements. */
function transfer({ account, amount, reference, theirReference }: Line): object {
  return {
    PmtId: { EndToEndId: reference },
    Amt: { InstdAmt: { '@Ccy': 'ZAR', '#': amount } },
    CdtrAgt: agent(account.branchCode),
    Cdtr: { Nm: bankText(account.accountHolder, 140, reference) },
    CdtrAcct: accountOf(account.accountNumber),
    RmtInf: { Ustrd: bankText(theirReference, 140, reference) },
  };
}

function totalsOf(lines: readonly Line[]): object {
  return { NbOfTxs: String(lines.length), CtrlSum: totalOfLines(lines) };
}

/** The format dates a group of payments, so the file has a group for each date. */
export function pain001(batch: Batch): string {
  const { id, madeAt, payer } = batch;
  const lines = datedLines(batch);
  const messageId = `SPF-${madeAt.slice(0, 10).replaceAll('-', '')}-${id}`;
  const fund = { Nm: bankText(payer.name, 140, 'Fund') };
  const groups = datesOf(lines).map((date, index) => {
    const due = lines.filter(({ payOn }) => payOn === date);
    return {
      PmtInfId: index === 0 ? messageId : `${messageId}-${index + 1}`,
      PmtMtd: 'TRF',
      // Asks for one statement line for each payment, so that each can be proved or refused by itself.
      BtchBookg: 'false',
      ...totalsOf(due),
      ReqdExctnDt: date,
      Dbtr: fund,
      DbtrAcct: accountOf(payer.accountNumber),
      DbtrAgt: agent(payer.branchCode),
      CdtTrfTxInf: due.map(transfer),
    };
  });
  const header = { MsgId: messageId, CreDtTm: `${madeAt.slice(0, 19)}Z`, ...totalsOf(lines), InitgPty: fund };
  const document = { '@xmlns': NAMESPACE, CstmrCdtTrfInitn: { GrpHdr: header, PmtInf: groups } };
  return create({ version: '1.0', encoding: 'UTF-8' }, { Document: document }).end({ prettyPrint: true });
}
