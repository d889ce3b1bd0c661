import { dateIn } from '#functions/platform/spreadsheets/dates.ts';
import { cellAt, type Row } from '#functions/platform/spreadsheets/rows.ts';

/** docs/develop/statement-reader.md names the source of each layout. */
interface BankLayout {
  name: string;
  /** Matches one of the first rows, its filled cells joined by commas. */
  mark: RegExp;
  /** For an export that is not a table under one row of headings: makes it one. */
  asTable?: (rows: readonly Row[]) => Row[];
  /** For an export that has no headings: of its two columns of figures, the second is the balance. */
  endsWithBalance?: true;
}

const BANK_LAYOUTS: readonly BankLayout[] = [
  { name: 'Absa', mark: /^date,description,amount,balance$/i },
  { name: 'Capitec', mark: /^nr,account,posting date,transaction date,description,original description,/i },
  { name: 'Capitec Business', mark: /^account,date,description,reference,amount,fees,balance$/i },
  { name: 'FNB transaction history', mark: /^account transaction history$/i },
  { name: 'FNB emailed statement', mark: /^3,'?statement number'?,'?from date'?,'?to date/i, asTable: fnbEmailed },
  { name: 'Nedbank', mark: /^statement enquiry/i, endsWithBalance: true },
  { name: 'Standard Bank', mark: /^date,value date,statement number,description,amount,balance,/i },
  { name: 'Standard Bank history', mark: /^\d.*,acc-no,/i, asTable: standardBankHistory },
];

/** A row's first cell is its section: 2 the account, 3 the period, 4 a summary and 5 the lines, which have no year. */
function fnbEmailed(quoted: readonly Row[]): Row[] {
  const rows = quoted.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.replace(/^'|'$/g, '')) }));
  const period = rows.find(({ cells }) => /^3,\d/.test(cells.join()));
  const [, , from = '', to = '', opening = '', closing = ''] = period?.cells ?? [];
  const [start = '', end = ''] = [dateIn(from), dateIn(to)];
  const withYear = (cell: string): string => {
    const dates = [end, start].flatMap((date) => dateIn(`${cell} ${date.slice(0, 4)}`) ?? []);
    const [date = cell, other = date] = dates.filter((each) => each >= start && each <= end);
    return date === other ? date : cell;
  };
  return rows.flatMap((row) => {
    const as = (...cells: string[]): Row => ({ ...row, cells });
    if (row === period) return [as('Opening balance', opening), as('Closing balance', closing)];
    if (cellAt(row, 0) === '2') return as('Account', cellAt(row, 1));
    if (/^[346]$/.test(cellAt(row, 0))) return [];
    return as(...row.cells.map((cell, column) => (column === 2 ? withYear(cell) : cell)));
  });
}

/** A row's third cell says if it gives the account or a balance. The others start with HIST. */
function standardBankHistory(rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => {
    const as = (...cells: string[]): Row => ({ ...row, cells });
    const kind = cellAt(row, 2).toUpperCase();
    if (kind === 'OPEN' || kind === 'CLOSE') return as(`${kind} BALANCE`, '', '', cellAt(row, 3));
    if (kind !== 'ACC-NO') return row;
    return [as('Account', cellAt(row, 1)), as('', 'Date', '', 'Amount', 'Description', 'Reference', '', '')];
  });
}

export function bankLayoutOf(rows: readonly Row[]): BankLayout | undefined {
  const first = rows.slice(0, 30).map(({ cells }) => cells.filter(Boolean).join());
  return BANK_LAYOUTS.find(({ mark }) => first.some((row) => mark.test(row)));
}
