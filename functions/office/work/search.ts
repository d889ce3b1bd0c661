import { sortable } from '#functions/platform/indexes.ts';
import { queryPage } from '#functions/platform/query.ts';
import type { Lookup } from '#functions/store/projects/lookups.ts';
import { isSignificant, queryWords, SHORTEST_QUERY, tokenOf, tokensOf } from '#shared/lib/search-words.ts';
import type { Project } from '#shared/project/model.ts';

/** No lookup reads more entries than this, so a search costs the same however many projects there are. */
const MOST_ENTRIES = 100;
const MOST_WORDS_LOOKED_UP = 3;

interface Entry {
  id: number;
  tokens: string[];
}

function partitionFor(token: string): string {
  return `SEARCH#${[...token].slice(0, SHORTEST_QUERY).join('')}`;
}

function searchedTexts({ head, records: { application } }: Project): string[] {
  const { businessName, tradingName, leadName, directorName, projectName, registrationNumber } = application;
  return [head.projectNumber, String(head.id), businessName, tradingName, leadName, directorName, projectName].concat(
    // The last part of a CIPC number is the same for every company of a kind.
    registrationNumber.replace(/\/(?=\d\d$)/, ''),
  );
}

export const searchLookup: Lookup = {
  name: 'SEARCH',
  entriesOf: (project) => {
    const { id } = project.head;
    const tokens = tokensOf(searchedTexts(project));
    return tokens.map((token) => ({
      // Among equal tokens, the newest project sorts first.
      key: { pk: partitionFor(token), sk: `${token}#${sortable(9_999_999_999 - id)}` },
      data: { id, tokens } satisfies Entry,
    }));
  },
};

async function startingWith(words: readonly string[]): Promise<Entry[]> {
  const prefix = tokenOf(words);
  return (await queryPage<Entry>({ pk: partitionFor(prefix), prefix }, { limit: MOST_ENTRIES })).entries;
}

async function holdingEach(words: readonly string[]): Promise<Entry[]> {
  const longestFirst = words.toSorted((a, b) => b.length - a.length).slice(0, MOST_WORDS_LOOKED_UP);
  const found = await Promise.all(longestFirst.map((word) => startingWith([word])));
  return found.flat().filter(({ tokens }) => words.every((word) => tokens.some((token) => token.startsWith(word))));
}

/** The ids of the projects that match the whole phrase. If none does, those that match every word. */
export async function searchProjects(typed: string): Promise<number[]> {
  const words = queryWords(typed);
  if (words.length === 0) return [];
  const asPhrase = await startingWith(words);
  const found = asPhrase.length > 0 || words.length === 1 ? asPhrase : await holdingEach(words.filter(isSignificant));
  return [...new Set(found.map(({ id }) => id))];
}
