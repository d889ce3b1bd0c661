/** "MoneyIn (R)" becomes "money in". */
export function simplified(heading: string): string {
  return (heading.length > 60 ? '' : heading)
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/(?<!money |paid |cash |geld )\bin (zar|rands?)\b|\b(zar|rands?|r)\b/g, '')
    .trim();
}

export function matching(headings: readonly string[], pattern: RegExp): number[] {
  return headings.flatMap((heading, column) => (pattern.test(heading) ? [column] : []));
}

/**
 * Takes a row for headings, and gives a way to find the columns that have a name, counted from zero. The vocabulary
 * lists the patterns that each name's heading may match once simplified, the surest first.
 */
export function headingsIn<Name extends string>(
  cells: readonly string[],
  vocabulary: Readonly<Record<Name, readonly RegExp[]>>,
): (name: Name) => number[] {
  const headings = cells.map(simplified);
  return (name) => vocabulary[name].map((pattern) => matching(headings, pattern)).find(({ length }) => length) ?? [];
}
