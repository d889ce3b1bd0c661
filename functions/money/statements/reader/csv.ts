import { CsvError, parse } from 'csv-parse/sync';
import { looksLikeAmount } from './amounts.ts';
import { looksLikeDate } from './dates.ts';
import { columnsNamedIn } from './headings.ts';
import { faultIn, MOST_COLUMNS, MOST_ROWS, type Row, tidy, tooManyColumns, tooManyLines } from './rows.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LINES = 200;
const LONGEST_LINE = 20_000;

const dialect = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: true } as const;

function cellsOfLine(line: string, delimiter: string): string[] {
  try {
    return (parse(line.slice(0, LONGEST_LINE), { ...dialect, delimiter, ltrim: delimiter !== '\t' })[0] ?? []).map(
      tidy,
    );
  } catch {
    return [line];
  }
}

function hasDateAndAmount(cells: readonly string[]): boolean {
  const date = cells.findIndex(looksLikeDate);
  return date >= 0 && cells.some((cell, index) => index !== date && looksLikeAmount(cell));
}

/** The separator under which most of these lines look like a statement's, and how many do. */
function bestSeparator(lines: readonly string[]): { separator: string; fitting: number } {
  const tried = SEPARATORS.map((separator) => {
    const rows = lines.slice(0, SAMPLE_LINES).map((line) => cellsOfLine(line, separator).slice(0, MOST_COLUMNS));
    const fitting = rows.filter((cells) => hasDateAndAmount(cells) || columnsNamedIn(cells)).length;
    return { separator, fitting, cells: rows.flat().length };
  });
  return tried.reduce((best, each) => ((each.fitting - best.fitting || each.cells - best.cells) > 0 ? each : best));
}

/** A stray quotation mark pairs up with a later one, and the rows between them would vanish into one cell. */
function swallowsRows(cell: string, separator: string): boolean {
  const [, ...laterLines] = cell.split('\n', SAMPLE_LINES);
  return laterLines.some((line) => line.includes(separator) && line.split(separator).map(tidy).some(looksLikeDate));
}

function parseRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  const strayQuote = (number: number): Error =>
    faultIn({ number }, 'a quotation mark is opened and not closed, so the rows after it cannot be told apart.');
  try {
    parse(text, {
      ...dialect,
      delimiter: separator,
      ltrim: separator !== '\t',
      skip_empty_lines: true,
      on_record: (cells, { records, empty_lines: emptyLines }) => {
        const number = records + emptyLines;
        if (records > MOST_ROWS) throw tooManyLines();
        if (cells.slice(MOST_COLUMNS).some((cell) => cell.trim())) throw tooManyColumns();
        if (cells.some((cell) => swallowsRows(cell, separator))) throw strayQuote(number);
        rows.push({ number, cells: cells.slice(0, MOST_COLUMNS).map(tidy) });
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? strayQuote(Number(error.records) + Number(error.empty_lines) + 1) : error;
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** Excel puts each whole line into the first column when it expects another separator, and saves it that way. */
export function splitFirstColumn(rows: readonly Row[]): Row[] {
  const wholeLineOf = ({ cells }: Row): string => (cells.slice(1).some(Boolean) ? '' : (cells[0] ?? ''));
  const { separator, fitting } = bestSeparator(rows.map(wholeLineOf).filter(Boolean));
  if (fitting === 0) return [...rows];
  return rows
    .map((row) => (wholeLineOf(row) ? { ...row, cells: cellsOfLine(wholeLineOf(row), separator) } : row))
    .filter(({ cells }) => cells.some(Boolean));
}

export function csvRows(text: string): Row[] {
  // The line that names the separator is blanked and not removed, so that the rows keep their numbers.
  const lines = text
    .split('\n')
    .map((line) => (/^"?sep=.{0,20}$/i.test(line) || !/[^\s,;|]/.test(line.replaceAll('""', '')) ? '' : line));
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw faultIn({ number: long + 1 }, 'this is too long to be a row of a statement.');
  const { separator } = bestSeparator(lines.filter(Boolean));
  const isPadded = separator !== ';' && lines.every((line) => line === '' || line.endsWith(';'));
  const unpadded = isPadded ? lines.map((line) => line.replace(/(?<!;);+$/, '')) : lines;
  return splitFirstColumn(parseRows(unpadded.join('\n'), separator));
}
