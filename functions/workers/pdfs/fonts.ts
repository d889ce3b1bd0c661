import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const DIRECTORY_START = 12;
const ENTRY_BYTES = 16;
const OFFSET_IN_ENTRY = 8;
const SHAPING_TABLES = ['GDEF', 'GPOS', 'GSUB', 'kern'];

/** The version of the `post` table that lists no glyph names. */
const WITHOUT_GLYPH_NAMES = 0x30000;

function tablesOf(font: Buffer): { name: string; entry: number; start: number }[] {
  return Array.from({ length: font.readUInt16BE(4) }, (_, index) => {
    const entry = DIRECTORY_START + index * ENTRY_BYTES;
    return {
      name: font.toString('latin1', entry, entry + 4),
      entry,
      start: font.readUInt32BE(entry + OFFSET_IN_ENTRY),
    };
  });
}

/**
 * PDFKit parses a font's ligatures, kerning and glyph names again for every document, which takes longer than the rest
 * of the work. Latin text reads well without the first two, and a PDF never uses the names, so all three are hidden.
 */
function lightened(font: Buffer): Buffer {
  for (const { name, entry, start } of tablesOf(font)) {
    if (SHAPING_TABLES.includes(name)) font.write('    ', entry, 'latin1');
    if (name === 'post') font.writeUInt32BE(WITHOUT_GLYPH_NAMES, start);
  }
  return font;
}

function load(name: string): Buffer {
  return lightened(readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
}

const bold = load('DejaVuSans-Bold');

/** DejaVu Sans has Tshivenda's ḓ ḽ ṅ ṋ ṱ, which the PDF standard fonts lack. */
export const fonts = { normal: load('DejaVuSans'), bold, italics: load('DejaVuSans-Oblique'), bolditalics: bold };

const FULL_UNICODE_FORMAT = 12;

/** The characters that a font can draw, from the part of its `cmap` table that covers all of Unicode. */
function charactersOf(font: Buffer): Set<number> {
  const cmap = tablesOf(font).find(({ name }) => name === 'cmap')?.start ?? 0;
  const maps = Array.from(
    { length: font.readUInt16BE(cmap + 2) },
    (_, index) => cmap + font.readUInt32BE(cmap + 8 + index * 8),
  );
  const map = maps.find((at) => font.readUInt16BE(at) === FULL_UNICODE_FORMAT);
  if (!map) throw new Error('The font has no full Unicode character map.');
  const characters = new Set<number>();
  for (let run = 0; run < font.readUInt32BE(map + 12); run++) {
    const at = map + 16 + run * 12;
    for (let code = font.readUInt32BE(at); code <= font.readUInt32BE(at + 4); code++) characters.add(code);
  }
  return characters;
}

const [inNormal, inBold, inItalics] = [charactersOf(fonts.normal), charactersOf(bold), charactersOf(fonts.italics)];

export function hasGlyph(code: number): boolean {
  return inNormal.has(code) && inBold.has(code);
}

export function hasItalics(text: string): boolean {
  return [...text].every((character) => inItalics.has(character.codePointAt(0) ?? 0));
}
