import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import type { ReportColumn, ReportRow } from './table.ts';

export function showCell(kind: ReportColumn['kind'], value: ReportRow['values'][string] | undefined): string {
  const text = String(value ?? '');
  if (text !== '' && kind === 'money') return formatMoney(text);
  return text !== '' && kind === 'date' ? formatDate(text) : text;
}
