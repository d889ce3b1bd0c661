/**
 * Text in the characters that banks accept, cut to a field's length. Accents are dropped and other symbols become
 * spaces. It starts with a letter or a digit, so no spreadsheet takes it for a formula.
 */
export function bankText(text: string, longest: number, fallback: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('&', ' and ')
    .replace(/[^A-Za-z0-9/().-]+/g, ' ')
    .replace(/^[^A-Za-z0-9]+/, '');
  return (plain || fallback).slice(0, longest).trim();
}
