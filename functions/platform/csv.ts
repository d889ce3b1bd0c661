import { stringify } from 'csv-stringify/sync';
import type { ReportTable } from '#shared/office/reports/table.ts';

/** A spreadsheet runs a cell that starts with one of these, even after spaces or in full-width form. */
const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Every text is quoted, so that a spreadsheet set to split on semicolons starts no cell inside one. Figures stay figures. */
export function toCsv({ columns, rows }: Omit<ReportTable, 'title'>): string {
  const lines = rows.map(({ values }) =>
    columns.map(({ name, kind }) => {
      const value = values[name];
      return kind === 'text' && FORMULA_START.test(String(value)) ? `'${value}` : value;
    }),
  );
  const headings = columns.map(({ heading }) => heading);
  return stringify([headings, ...lines], { bom: true, record_delimiter: 'windows', quoted_string: true });
}
