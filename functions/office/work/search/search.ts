import * as z from 'zod';
import { type Page, readCursor, writeCursor } from '#functions/platform/query.ts';
import { currentHeads } from '#functions/store/projects/heads.ts';
import type { PageQuery } from '#shared/lib/api/scalars.ts';
import { isSignificant, queryWords, tokenOf, withoutPersonalNumbers } from '#shared/lib/search-words.ts';
import type { Head } from '#shared/project/model.ts';
import { numberTokensIn, tokensIn } from './entries.ts';
import { byKeyOrder, ENTRIES_A_READ, entriesStarting, firstEntries } from './lookup.ts';
import { correctionsOf } from './spelling.ts';

const MOST_WORDS_LOOKED_UP = 8;

/** The last entry of a page. `word` says which typed word's entries were being read, and is null for the phrase's. */
const placeSchema = z.object({ word: z.int().min(0).nullable(), sk: z.string().max(250) });

type Place = z.output<typeof placeSchema>;

interface Match extends Place {
  id: number;
}

/** A typed word, as the prefixes that count as it: itself, or its corrections if no project has it. */
interface Term {
  prefixes: string[];
  /** How many entries it has, as far as one read tells. */
  entries: number;
}

function holds(tokens: readonly string[], prefixes: readonly string[]): boolean {
  return tokens.some((token) => prefixes.some((prefix) => token.startsWith(prefix)));
}

/** A project with several matching tokens is given at the first of them only, so that no page repeats it. */
async function* matchesStarting(
  prefixes: readonly string[],
  { word, sk: after }: Place,
  keep: (tokens: readonly string[]) => boolean = () => true,
): AsyncGenerator<Match> {
  const shortest = prefixes.filter((prefix) => !prefixes.some((other) => other !== prefix && prefix.startsWith(other)));
  for (const prefix of shortest.sort(byKeyOrder)) {
    for await (const { sk, data } of entriesStarting('SEARCH', prefix, after && `${after}!`)) {
      const tokens = tokensIn(data);
      const [first] = tokens.filter((token) => holds([token], prefixes)).sort(byKeyOrder);
      if (sk.startsWith(`${first}#`) && keep(tokens)) yield { id: data.id, word, sk };
    }
  }
}

async function termFor(word: string, index: number): Promise<Term> {
  if (index >= MOST_WORDS_LOOKED_UP || word.length === 1) return { prefixes: [word], entries: ENTRIES_A_READ + 1 };
  const { length } = await firstEntries('SEARCH', word);
  return length > 0
    ? { prefixes: [word], entries: length }
    : { prefixes: await correctionsOf(word), entries: ENTRIES_A_READ };
}

/** The projects that have the whole phrase, and then the others that have every word. */
async function* matchesOf(typed: string, after?: Place): AsyncGenerator<Match> {
  const words = [...queryWords(withoutPersonalNumbers(typed)), ...numberTokensIn(typed)];
  if (words.length === 0) return;
  const phrase = [tokenOf(words)];
  let hasPhrase = after?.word === null;
  if (!after || hasPhrase) {
    for await (const match of matchesStarting(phrase, after ?? { word: null, sk: '' })) {
      hasPhrase = true;
      yield match;
    }
  }
  if (hasPhrase && words.length === 1) return;

  const terms = await Promise.all([...new Set(words.filter(isSignificant))].map(termFor));
  if (terms.some(({ prefixes }) => prefixes.length === 0)) return;
  const counts = terms.map(({ entries }) => entries);
  const word = after?.word ?? counts.indexOf(Math.min(...counts));
  yield* matchesStarting(
    terms[word]?.prefixes ?? [],
    after?.word === word ? after : { word, sk: '' },
    (tokens) => !holds(tokens, phrase) && terms.every(({ prefixes }) => holds(tokens, prefixes)),
  );
}

/** One page of the projects that match and that `keep` accepts. It reads on until the page is full. */
export async function searchProjects(
  typed: string,
  { limit, cursor }: PageQuery,
  keep: (head: Head) => boolean = () => true,
): Promise<Page<Head>> {
  const kept: { head: Head; place: Place }[] = [];
  const unread: Match[] = [];
  const readHeads = async (): Promise<void> => {
    const heads = new Map((await currentHeads(unread.map(({ id }) => id))).map((head) => [head.id, head]));
    for (const { id, ...place } of unread.splice(0)) {
      const head = heads.get(id);
      if (head && keep(head)) kept.push({ head, place });
    }
  };
  let batch = limit + 1;
  for await (const match of matchesOf(typed, cursor ? readCursor(cursor, placeSchema) : undefined)) {
    if (unread.push(match) < batch) continue;
    await readHeads();
    if (kept.length > limit) break;
    batch = Math.max(batch, ENTRIES_A_READ);
  }
  await readHeads();
  const page = kept.slice(0, limit);
  return {
    entries: page.map(({ head }) => head),
    next: kept.length > limit ? writeCursor(page.at(-1)?.place) : undefined,
  };
}
