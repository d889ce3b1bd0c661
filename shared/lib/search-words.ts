/** Searching is by prefix, over text with its case, accents, spaces and punctuation taken out. */

const LONGEST_TOKEN = 40;
const MOST_WORDS = 6;
export const SHORTEST_QUERY = 2;

/** Too common to start a search from. */
const FILLERS = new Set(['pty', 'ltd', 'cc', 'and', 'of', 'the']);

export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function tokenOf(words: readonly string[]): string {
  return [...words.join('')].slice(0, LONGEST_TOKEN).join('');
}

export function isSignificant(word: string): boolean {
  return !FILLERS.has(word);
}

/**
 * A token for each word of each text, running from that word to the end, so that one prefix lookup finds a phrase
 * wherever it starts.
 */
export function tokensOf(texts: readonly string[]): string[] {
  const tokens = texts
    .map(wordsOf)
    .flatMap((words) =>
      words
        .slice(0, MOST_WORDS)
        .flatMap((word, index) => (index === 0 || isSignificant(word) ? tokenOf(words.slice(index)) : [])),
    );
  return [...new Set(tokens)];
}

/** What was typed, as words. A CIPC number may be typed with K or CK in front. */
export function queryWords(typed: string): string[] {
  return wordsOf(typed.replace(/^\s*c?k\s?(?=\d{4})/i, ''));
}
