const LONGEST = 250;

/** Joins a line's texts, leaving out a reference that the description already quotes. */
export function describe(texts: readonly string[]): string {
  const joined = texts.reduce(
    (all, text) => (` ${all} `.toLowerCase().includes(` ${text} `.toLowerCase()) ? all : `${all} ${text}`.trim()),
    '',
  );
  return joined.length > LONGEST ? `${[...joined].slice(0, LONGEST - 1).join('')}…` : joined;
}
