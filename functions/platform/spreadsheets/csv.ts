import { CsvError, type Options, parse } from 'csv-parse/sync';
import { looksLikeAmount } from './amounts.ts';
import { looksLikeDate } from './dates.ts';
import { faultIn, MOST_COLUMNS, type Row, tidy } from './rows.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LINES = 200;
const LONGEST_LINE = 20_000;
const STRAY_QUOTE = 'a quotation mark is opened and not closed, so the rows after it cannot be told apart.';

function dialect(delimiter: string): Options {
  return { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
}

function cellsOfLine(line: string, separator: string): string[] {
  const [cells = [line]] = parse(line, { ...dialect(separator), skip_records_with_error: true });
  return cells.slice(0, MOST_COLUMNS).map(tidy);
}

function hasDateAndAmount(cells: readonly string[]): boolean {
  const date = cells.findIndex(looksLikeDate);
  return date >= 0 && cells.some((cell, index) => index !== date && looksLikeAmount(cell));
}

/** The separator under which most lines have a date and an amount, or else the one that gives most cells. */
function bestSeparator(lines: readonly string[]): { separator: string; fitting: number } {
  const sample = lines.filter(Boolean).slice(0, SAMPLE_LINES);
  return SEPARATORS.map((separator) => {
    const rows = sample.map((line) => cellsOfLine(line.slice(0, LONGEST_LINE), separator));
    return { separator, fitting: rows.filter(hasDateAndAmount).length, cells: rows.flat().length };
  }).reduce((best, each) => ((each.fitting - best.fitting || each.cells - best.cells) > 0 ? each : best));
}

/** A stray quotation mark pairs up with a later one, and the rows between them would vanish into one cell. */
function swallowsRows(cell: string, separator: string): boolean {
  const [, ...laterLines] = cell.split('\n', SAMPLE_LINES);
  return laterLines.some((line) => line.includes(separator) && line.split(separator).map(tidy).some(looksLikeDate));
}

/** Excel puts each whole line into the first column when it expects another separator, and saves it that way. */
export function splitFirstColumn(rows: Row[]): Row[] {
  const lines = rows.map(({ cells }) => (cells.slice(1).some(Boolean) ? '' : (cells[0] ?? '')));
  const { separator, fitting } = bestSeparator(lines);
  if (fitting === 0 && !lines.every(Boolean)) return rows;
  return rows.map((row, at) => (lines[at] ? { ...row, cells: cellsOfLine(lines[at], separator) } : row));
}

export function csvRows(text: string, mostRows: number): Row[] {
  // The line that names the separator is blanked and not removed, so that the rows keep their numbers.
  const isBlank = (line: string): boolean => /^"?sep=.{0,20}$/i.test(line) || !/[^\s,;|]/.test(line.replace(/""/g, ''));
  const lines = text.split('\n').map((line) => (isBlank(line) ? '' : line));
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw faultIn({ number: long + 1 }, 'this is too long to be a row.');
  const { separator } = bestSeparator(lines);
  const isPadded = separator !== ';' && lines.every((line) => line === '' || line.endsWith(';'));
  const unpadded = isPadded ? lines.map((line) => line.replace(/(?<!;);+$/, '')) : lines;
  const rows: Row[] = [];
  const keep: Options['on_record'] = (cells, { records, empty_lines: emptyLines }) => {
    const number = records + emptyLines;
    if (cells.some((cell) => swallowsRows(cell, separator))) throw faultIn({ number }, STRAY_QUOTE);
    rows.push({ number, cells });
    return cells;
  };
  try {
    parse(unpadded.join('\n'), { ...dialect(separator), skip_empty_lines: true, on_record: keep, to: mostRows });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw faultIn({ number: Number(error.records) + Number(error.empty_lines) + 1 }, STRAY_QUOTE);
  }
  return rows;
}
