const LONGEST_NAME = 100;

/** Any other ending is part of the name, as in "Statement 2026.11.30" or "ID of T.Dube". */
const EXTENSION =
  /^(.*)\.(pdf|jpe?g|jfif|png|gif|webp|hei[cf]|tiff?|bmp|svg|docx?|xlsx?|csv|txt|html?|zip|exe|bin|tmp)$/is;

/** The last part of a file's path, which is its name in `POST /static/{name}`. */
export function staticName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A name that is safe to show and to save under: no folders, no control characters, and the content's own extension. */
export function tidyFileName(given: string, extensions: readonly string[]): string {
  const name = given
    .slice(Math.max(given.lastIndexOf('/'), given.lastIndexOf('\\')) + 1)
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim();
  const [, stem = name, extension = ''] = EXTENSION.exec(name) ?? [];
  const ending = extensions.includes(extension.toLowerCase()) ? extension : extensions[0];
  return `${[...stem].slice(0, LONGEST_NAME).join('') || 'document'}.${ending}`;
}
