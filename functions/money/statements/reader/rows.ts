import { limits } from '#shared/lib/limits.ts';
import { Refusal } from '#shared/lib/refusal.ts';

/** A row that is not empty, numbered as a spreadsheet shows it. */
export interface Row {
  number: number;
  cells: readonly string[];
}

/** Leaves room for titles, totals and repeated headings. */
export const MOST_ROWS = limits.statementLines * 1.25;
export const MOST_COLUMNS = 100;

const LONGEST_QUOTE = 40;

export function cellAt(row: Row, column: number | undefined): string {
  return column === undefined ? '' : (row.cells[column] ?? '');
}

/** Drops what a spreadsheet adds to keep a value as text, and every invisible difference. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[-+=\d])/, '')
    .normalize('NFC');
}

export function quoted(cell: string): string {
  return `“${cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell}”`;
}

/** `field` says what would put it right: the file itself, or one of the query's choices. */
export function unreadable(message: string, field = 'file'): Refusal {
  return new Refusal('unacceptable_file', message, [{ field, message }]);
}

export function faultIn({ number }: Pick<Row, 'number'>, cause: string, field?: string): Refusal {
  return unreadable(`Row ${number}: ${cause}`, field);
}

export function tooManyLines(): Refusal {
  return new Refusal('too_large', 'A statement can have at most 20 000 lines. Export a shorter period.');
}

export function tooManyColumns(): Refusal {
  return new Refusal('too_large', `A statement can have at most ${MOST_COLUMNS} columns.`);
}
