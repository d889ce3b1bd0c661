/** Searching is by prefix, over text with its case, accents, spaces and punctuation taken out. */

const LONGEST_TOKEN = 40;

/** Too common to start a search from. */
const FILLERS = new Set(['pty', 'ltd', 'cc', 'and', 'of', 'the']);

const PHONE_NUMBER = /\+\d[\d ()-]{7,}\d|(?<!\d)(?:27[ -]?|0)[1-8]\d\)?[ -]?\d{3}[ -]?\d{4}(?!\d)/;
const ID_NUMBER = /(?<!\d)\d{6} ?\d{4} ?\d\d ?\d(?!\d)/;
const PERSONAL_NUMBERS = new RegExp(`${ID_NUMBER.source}|${PHONE_NUMBER.source}`, 'g');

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

/** A token for each word, running from that word to the end, so that one lookup finds a phrase wherever it starts. */
export function tokensOf(words: readonly string[]): { word: string; token: string }[] {
  return words.flatMap((word, index) =>
    index === 0 || isSignificant(word) ? { word, token: tokenOf(words.slice(index, index + LONGEST_TOKEN)) } : [],
  );
}

/** The ID and phone numbers in a text, each as it would be dialled at home. */
export function personalNumbersIn(text: string): string[] {
  return (text.match(PERSONAL_NUMBERS) ?? []).map((number) =>
    number.replace(/\D/g, '').replace(/^270?(?=\d{9}$)/, '0'),
  );
}

export function withoutPersonalNumbers(text: string): string {
  return text.replace(PERSONAL_NUMBERS, ' ');
}

/** What was typed, split at its spaces. A CIPC number may be typed with K or CK in front. */
export function queryWords(typed: string): string[] {
  const pieces = typed.replace(/^\s*c?k\s?(?=\d{4})/i, '').split(/[\s,]+/);
  return pieces.map((piece) => tokenOf(wordsOf(piece))).filter(Boolean);
}

/** One wrong character in a number or a short word makes it another one, so only longer words are forgiven. */
export function mayBeMisspelt(word: string): boolean {
  return /^\p{L}{4,40}$/u.test(word);
}
