import { keepLookup, type Lookup } from '#functions/desk/lookups.ts';
import type { Call } from '#functions/platform/context.ts';
import { sha256 } from '#functions/platform/hash.ts';
import { sortable } from '#functions/platform/indexes.ts';
import { queryPage } from '#functions/platform/query.ts';
import { changeProject, step } from '#functions/projects/change.ts';
import { projectLists } from '#functions/projects/store/lists.ts';
import type { Projection } from '#functions/workflow/task-handler.ts';
import { isSame } from '#shared/objects.ts';
import type { Listing, ProjectFile } from '#shared/projects/file.ts';
import type { Records } from '#shared/records.ts';
import { matchValues } from '#shared/screening/match-values.ts';
import type { MatchCode } from '#shared/screening/records.ts';
import { openStages } from '#shared/workflow/paths.ts';

const MOST_NAMED = 5;
const MOST_READ = 50;

type Entry = Pick<Listing, 'id' | 'projectNumber' | 'userId'>;
type Matches = Records['matches'];

/** Keys hold a hash, so that no ID or account number shows in one. */
export function partitionsOf({ head, records }: ProjectFile): { code: MatchCode; pk: string }[] {
  const values = matchValues(records.application, head.userId);
  return values.map(([code, value]) => ({ code, pk: `MATCH#${sha256(`${code}:${value}`)}` }));
}

const matchLookup: Lookup = {
  name: 'MATCH',
  entriesOf: (file) => {
    const { id, projectNumber, userId } = file.head;
    return partitionsOf(file).map(({ pk }) => ({ key: { pk, sk: sortable(id) }, data: { id, projectNumber, userId } }));
  },
};

async function findMatches(file: ProjectFile): Promise<Matches['found']> {
  const { head } = file;
  const pages = await Promise.all(
    partitionsOf(file).map(async ({ code, pk }) => {
      const isOther = (entry: Entry): boolean =>
        code === 'sameOrder' ? entry.id !== head.id : entry.userId !== head.userId;
      return { code, ...(await queryPage<Entry>({ pk }, { limit: MOST_NAMED }, isOther)) };
    }),
  );
  const found: Matches['found'] = {};
  for (const { code, entries } of pages.filter((page) => page.entries.length > 0)) {
    const all = [...(found[code] ?? []), ...entries].map(
      ({ id, projectNumber }) => [id, { id, projectNumber }] as const,
    );
    found[code] = [...new Map(all).values()].slice(0, MOST_NAMED);
  }
  return found;
}

async function hasRepaid(userId: number): Promise<boolean> {
  const { entries } = await queryPage<Listing>(projectLists.ofApplicant(userId), { limit: MOST_READ });
  return entries.some(({ stage }) => stage === 'SETTLED');
}

function compare(call: Call, id: number): Promise<ProjectFile> {
  return changeProject(step(call, `compare-${id}`), id, async (file) => {
    if (!openStages.includes(file.head.stage)) return undefined;
    const [found, isRepeatApplicant] = await Promise.all([findMatches(file), hasRepaid(file.head.userId)]);
    const matches = { found, isRepeatApplicant };
    return isSame(matches, file.records.matches) ? undefined : { action: 'compareProjects', writes: { matches } };
  });
}

function othersIn({ records }: ProjectFile): number[] {
  return Object.values(records.matches.found).flatMap((projects) => projects.map(({ id }) => id));
}

/** On each submission. It writes before it reads, so of two that arrive together at least one sees the other. */
export const indexForMatches: Projection = async (call, file, events) => {
  if (!events.some(({ from, to }) => from === 'DECLARATION' && to === 'PROCESSINGLEAD')) return;
  await keepLookup(file, matchLookup);
  const compared = await compare(call, file.head.id);
  for (const id of new Set([...othersIn(file), ...othersIn(compared)])) await compare(call, id);
};
