import { unreadable } from './rows.ts';

const SAMPLE_BYTES = 400;
const MOST_CONTROL_CHARACTERS = 10;

const OTHER_FORMATS: readonly [signature: string, message: string][] = [
  ['%PDF', 'This is a PDF. Download the statement from the bank as CSV, Excel or OFX.'],
  [
    '\xd0\xcf\x11\xe0',
    'This is an old Excel file (.xls) or one with a password. Save it as .xlsx or CSV, without a password.',
  ],
];

/** UTF-16 without a byte order mark shows itself by a zero in every other byte. */
function wideEncodingOf(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isMostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : undefined;
}

function decodeNarrow(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which loses dashes and curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
  }
}

/** The file's text, with every line ending in a line feed alone. */
export function decode(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 8);
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw unreadable(other[1]);

  const wide = wideEncodingOf(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  if ((text.slice(0, SAMPLE_BYTES).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > MOST_CONTROL_CHARACTERS) {
    throw unreadable('This is not a bank statement in CSV, Excel (.xlsx) or OFX.');
  }
  return text.replace(/\r\r?\n|\r/g, '\n').replaceAll('\ufeff', '');
}
