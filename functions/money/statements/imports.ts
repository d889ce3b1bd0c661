import { sortable } from '#functions/platform/indexes.ts';
import type { Range } from '#functions/platform/query.ts';
import { putItem } from '#functions/platform/table.ts';
import { lineIds } from '#shared/money/statements/lines.ts';
import type { StatementImport } from '#shared/money/statements/routes.ts';
import type { BankLine, Statement } from '#shared/money/statements/schemas.ts';
import type { Context } from '#shared/project/model.ts';
import { addLine, findLines } from './store.ts';

/** Each line is a conditional write of its own, and a request must end within the gateway's 30 seconds. */
const MOST_ADDED_AT_ONCE = 2_000;
const WRITES_IN_FLIGHT = 25;
const READS_IN_FLIGHT = 2_000;

export const imports: Range = { pk: 'STATEMENT_IMPORTS', descending: true };

function inGroups<Entry>(entries: readonly Entry[], size: number): Entry[][] {
  return Array.from({ length: Math.ceil(entries.length / size) }, (_, at) => entries.slice(at * size, (at + 1) * size));
}

async function unknownAmong(lines: readonly BankLine[]): Promise<BankLine[]> {
  const unknown: BankLine[] = [];
  for (const group of inGroups(lines, READS_IN_FLIGHT)) {
    const stored = await findLines(group.map(({ id }) => id));
    unknown.push(...group.filter((_line, index) => !stored[index]));
  }
  return unknown;
}

/** Safe to repeat, and to run beside another import: a line is written only if its id is free. */
export async function importStatement(
  { actor, now, settings, hashOf }: Context,
  source: Pick<StatementImport, 'id' | 'name' | 'sha256'>,
  statement: Statement,
): Promise<StatementImport> {
  const ids = lineIds(statement.account || settings.fund.accountNumber, statement.lines, hashOf);
  const lines = statement.lines.map((line, at) => ({ ...line, id: ids[at] ?? '', importId: source.id, shares: [] }));
  const unknown = await unknownAmong(lines);

  let added = 0;
  for (const group of inGroups(unknown.slice(0, MOST_ADDED_AT_ONCE), WRITES_IN_FLIGHT)) {
    added += (await Promise.all(group.map((line) => addLine(line, now)))).filter(Boolean).length;
  }
  const remaining = Math.max(0, unknown.length - MOST_ADDED_AT_ONCE);
  const record: StatementImport = {
    ...source,
    firstDate: lines[0]?.date ?? null,
    lastDate: lines.at(-1)?.date ?? null,
    added,
    known: lines.length - added - remaining,
    remaining,
    by: { id: actor.id, name: actor.name },
    at: now,
  };
  await putItem({ pk: imports.pk, sk: sortable(source.id) }, record);
  return record;
}
