/**
 * Soft hyphens, zero-width spaces and direction marks, which come along with pasted text. The joiners are not here,
 * because some scripts and emoji need them.
 */
const STRAY_MARKS = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Cleans anything that a person typed or pasted. What can be seen of it stays as it is. */
export function cleanText(typed: string): string {
  return typed.replace(STRAY_MARKS, '').trim();
}

/** Cleans a number, a date or a code, where the kind of space, dash or apostrophe means nothing. */
export function cleanValue(typed: string): string {
  return cleanText(typed.replace(/\p{Cf}/gu, ''))
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
}
