import { isWithinBookingDays } from '#shared/money/ledger/same-money.ts';
import { stemOf } from './lines.ts';
import type { BankLine } from './schemas.ts';

/** Keeps a line small. Past this many, finance is asked about the others. */
const MOST_LISTED_WITH = 50;

/** An id starts with its format, as in `ofx:A1`. */
function formatOf(bankId: string): string {
  return bankId.slice(0, bankId.indexOf(':') + 1);
}

/** Two formats give the same payment different ids, so only ids of one format are compared. */
function idsDiffer({ bankId: a }: BankLine, { bankId: b }: BankLine): boolean {
  return a !== undefined && b !== undefined && a !== b && formatOf(a) === formatOf(b);
}

export function nextOccurrence(lineId: string): string {
  const stem = stemOf(lineId);
  return `${stem}-${Number(lineId.slice(stem.length + 1)) + 1}`;
}

/** Gives each line the occurrence that is stored with its bank id, or else the first that no other id has taken. */
function placed(lines: readonly BankLine[], stored: ReadonlyMap<string, BankLine>): BankLine[] {
  const nameOf = ({ id, bankId }: BankLine): string => `${stemOf(id)} ${bankId}`;
  const byBankId = new Map([...stored.values()].filter(({ bankId }) => bankId).map((line) => [nameOf(line), line.id]));
  const taken = new Set(lines.flatMap((line) => byBankId.get(nameOf(line)) ?? []));
  const latest = new Map<string, string>();
  return lines.map((line) => {
    const known = byBankId.get(nameOf(line));
    if (known) return { ...line, id: known };
    const stem = stemOf(line.id);
    let id = latest.get(stem) ?? `${stem}-1`;
    while (taken.has(id) || idsDiffer(line, stored.get(id) ?? line)) id = nextOccurrence(id);
    taken.add(id);
    latest.set(stem, id);
    return { ...line, id };
  });
}

/**
 * The lines of a statement that are not stored yet. `stored` must hold every stored line that has one of their ids and,
 * where the bank gives ids, the later occurrences too.
 */
export function newLines(statement: readonly BankLine[], stored: ReadonlyMap<string, BankLine>): BankLine[] {
  const lines = placed(statement, stored);
  const knownAmounts = new Map(lines.map(({ amount }): [string, BankLine[]] => [amount, []]));
  for (const line of lines) if (stored.has(line.id)) knownAmounts.get(line.amount)?.push(line);
  return lines
    .filter(({ id }) => !stored.has(id))
    .map((line) => {
      const known = knownAmounts.get(line.amount)?.slice(-MOST_LISTED_WITH) ?? [];
      const listedWith = known.filter(({ date }) => isWithinBookingDays(date, line.date)).map(({ id }) => id);
      return listedWith.length > 0 ? { ...line, listedWith } : line;
    });
}
