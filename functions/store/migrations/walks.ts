import { ScanCommand } from '@aws-sdk/client-dynamodb';
import type { Call } from '#functions/platform/context.ts';
import { setting } from '#functions/platform/environment.ts';
import { messageOf } from '#functions/platform/errors.ts';
import { type Item, type Key, marshalKey, Placeholders, unmarshal } from '#functions/platform/item.ts';
import { dynamo, lastId } from '#functions/platform/table.ts';
import { findHead } from '#functions/store/projects/heads.ts';
import { loadAround } from '#functions/store/projects/load.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import type { Project } from '#shared/project/model.ts';
import type { Walk } from './migration.ts';

/** Neither walk uses an index, because an index can lag and whatever it missed would never be migrated. */

const VISITS_AT_ONCE = 10;

/** Lets every visit end before it reports a failure, so that none is still writing when the run is over. */
async function visitAll<Subject>(
  subjects: readonly Subject[],
  nameOf: (subject: Subject) => string,
  visit: (subject: Subject) => Promise<unknown>,
): Promise<void> {
  const outcomes = await Promise.allSettled(subjects.map(async (subject) => visit(subject)));
  for (const [index, subject] of subjects.entries()) {
    const outcome = outcomes[index];
    if (outcome?.status !== 'rejected') continue;
    throw new Error(`At ${nameOf(subject)}: ${messageOf(outcome.reason)}`, { cause: outcome.reason });
  }
}

/** Visits the projects in the order of their ids, removed and erased ones too. */
export function everyProject(visit: (project: Project, call: Call) => Promise<unknown>): Walk {
  return async function* (call, cursor) {
    const last = await lastId('project');
    for (let first = Number(cursor ?? 0) + 1; first <= last; first += VISITS_AT_ONCE) {
      const ids = Array.from({ length: Math.min(VISITS_AT_ONCE, last - first + 1) }, (_, index) => first + index);
      let visited = 0;
      const visitProject = async (id: number): Promise<void> => {
        const stored = await findHead(id);
        // The counter can leave gaps.
        if (!stored) return;
        await visit((await loadAround(stored)).project, call);
        visited++;
      };
      await visitAll(ids, (id) => `project ${id}`, visitProject);
      yield { cursor: String(ids.at(-1)), visited };
    }
  };
}

/** How the keys of one kind of item begin. */
export interface ItemKind {
  pk: string;
  sk?: string;
}

async function scanPage<Data>(kind: ItemKind, after: Key | undefined): Promise<{ items: Item<Data>[]; next?: Key }> {
  const placeholders = new Placeholders();
  const clauses = entriesOf(kind).map(
    ([name, prefix]) => `begins_with(${placeholders.name(name)}, ${placeholders.value(prefix)})`,
  );
  const { Items = [], LastEvaluatedKey } = await dynamo.send(
    new ScanCommand({
      TableName: setting('TABLE_NAME'),
      ConsistentRead: true,
      FilterExpression: clauses.join(' AND '),
      ExclusiveStartKey: after && marshalKey(after),
      ...placeholders.used,
    }),
  );
  return { items: Items.map((item) => unmarshal<Data>(item)), next: LastEvaluatedKey && unmarshal(LastEvaluatedKey) };
}

const cursorAt = ({ pk, sk }: Key): string => JSON.stringify({ pk, sk });

/** Visits every item of a kind, in no set order. It reads the whole table to find them. */
export function everyItem<Data>(kind: ItemKind, visit: (item: Item<Data>, call: Call) => Promise<unknown>): Walk {
  return async function* (call, cursor) {
    let after: Key | undefined = cursor && JSON.parse(cursor);
    do {
      const { items, next } = await scanPage<Data>(kind, after);
      for (let start = 0; start < items.length; start += VISITS_AT_ONCE) {
        const batch = items.slice(start, start + VISITS_AT_ONCE);
        await visitAll(
          batch,
          ({ pk, sk }) => `item ${pk} ${sk}`,
          (item) => visit(item, call),
        );
        const last = batch.at(-1);
        if (last) yield { cursor: cursorAt(last), visited: batch.length };
      }
      // A page can hold no item of this kind, and the time that it took still counts.
      if (next) yield { cursor: cursorAt(next), visited: 0 };
      after = next;
    } while (after);
  };
}
