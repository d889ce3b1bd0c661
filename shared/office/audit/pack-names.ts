const LONGEST_FOLDER = 45;
const LONGEST_STEM = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)( *\.|$)/i;

/** Plain ASCII, because `unzip` respells other letters in some locales, and `sha256sum -c` then misses the file. */
function safePart(text: string, longest: number): string {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\w(),.&+-]+/g, ' ')
    .replace(/^[ .-]+/, '')
    .slice(0, longest)
    .replace(/[ .]+$/, '');
  return WINDOWS_DEVICE.test(plain) ? `_${plain}` : plain || 'unnamed';
}

/** Gives out names that every system accepts, and that differ even where letter case is ignored. */
export class PackNames {
  readonly #taken = new Set<string>();

  /** A folder's name has no dot and a file's always has one, so the two never collide. */
  take(folders: readonly string[], fileName: string): string {
    const [, stem = fileName, extension = 'bin'] = /^(.*)\.([A-Za-z0-9]{1,5})$/s.exec(fileName) ?? [];
    const parts = folders.map((folder) => safePart(folder.normalize('NFKD').replaceAll('.', ' '), LONGEST_FOLDER));
    const start = [...parts, safePart(stem, LONGEST_STEM)].join('/');
    for (let count = 1; ; count++) {
      const name = `${start}${count > 1 ? ` (${count})` : ''}.${extension}`;
      if (this.#taken.has(name.toLowerCase())) continue;
      this.#taken.add(name.toLowerCase());
      return name;
    }
  }
}

/** Whether unzipping this entry stays inside the folder, and gives the file that it names, on any system. */
export function isSafeEntryName(name: string): boolean {
  const isSafe = (part: string): boolean =>
    /^[^\p{C}<>:"\\|?*]*[^\p{C}<>:"\\|?*. ]$/u.test(part) && !WINDOWS_DEVICE.test(part);
  return name.split('/').every(isSafe);
}
