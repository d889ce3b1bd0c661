import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The file's text, with every line ending in a line feed alone. Excel on Windows saves CSV as Windows-1252. */
export function decode(bytes: Buffer): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  return text.replace(/[\0\ufeff]/g, '').replace(/\r\r?\n|\r/g, '\n');
}
