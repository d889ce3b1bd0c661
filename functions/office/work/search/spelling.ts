import { distance } from 'fastest-levenshtein';
import { mayBeMisspelt } from '#shared/lib/search-words.ts';
import { backwards, type Direction } from './entries.ts';
import { ENTRIES_A_READ, firstEntries, LAST } from './lookup.ts';

/** Each read skips the rest of the last word's entries, so the cost grows with the words in use, not the projects. */
async function wordsStarting(direction: Direction, prefix: string, longest: number, from?: string): Promise<string[]> {
  const entries = await firstEntries(direction, prefix, from);
  const words = entries.flatMap(({ data }) => data.word ?? []);
  const last = entries[ENTRIES_A_READ - 1];
  if (!last) return words;
  const pastLast = [...last.sk].slice(0, longest + 1).join('') + LAST;
  return [...words, ...(await wordsStarting(direction, prefix, longest, pastLast))];
}

/** The indexed words that are one letter off. One wrong letter leaves the first half or the second half right. */
export async function correctionsOf(typed: string): Promise<string[]> {
  if (!mayBeMisspelt(typed)) return [];
  const letters = [...typed];
  const half = Math.floor(letters.length / 2);
  const alike = await Promise.all([
    wordsStarting('SEARCH', letters.slice(0, half).join(''), letters.length + 1),
    wordsStarting('SPELLING', backwards(letters.slice(half).join('')), letters.length + 1),
  ]);
  return [...new Set(alike.flat())].filter((word) => distance(typed, word) === 1);
}
