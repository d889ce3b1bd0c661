import { Refusal } from '#shared/lib/refusal.ts';
import { splitFirstColumn } from './csv.ts';
import { MOST_COLUMNS, MOST_ROWS, type Row, tidy, tooManyColumns, tooManyLines, unreadable } from './rows.ts';

export interface Sheet {
  name: string;
  rows: Row[];
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toFixed(8)));
  if (!(cell instanceof Date)) return tidy(String(cell ?? ''));
  // A spreadsheet's date has no zone, and floating point can leave it just short of midnight.
  const time = new Date(Math.round(cell.getTime() / 1000) * 1000);
  return Number.isNaN(time.getTime()) ? '#DATE' : time.toISOString().slice(0, 10);
}

function rowsOf(data: readonly (readonly unknown[])[]): Row[] {
  if ((data[0]?.length ?? 0) > MOST_COLUMNS) throw tooManyColumns();
  const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(textOf) }));
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  if (filled.length > MOST_ROWS) throw tooManyLines();
  return splitFirstColumn(filled);
}

export async function sheetsOf(bytes: Buffer): Promise<Sheet[]> {
  const [{ checkedWorkbook }, { default: readWorkbook }] = await Promise.all([
    import('./workbook-parts.ts'),
    import('read-excel-file/node'),
  ]);
  const sheets = await checkedWorkbook(bytes)
    .then((checked) => readWorkbook(checked))
    .catch((error: unknown) => {
      throw error instanceof Refusal ? error : unreadable('This workbook is damaged. Save it again, or as CSV.');
    });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
}
