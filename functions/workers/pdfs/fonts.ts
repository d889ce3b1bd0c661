import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { TFontFamilyTypes } from 'pdfmake/interfaces.js';

const DIRECTORY_START = 12;
const ENTRY_BYTES = 16;
const OFFSET_IN_ENTRY = 8;
const SHAPING_TABLES = ['GDEF', 'GPOS', 'GSUB', 'kern'];

/** The version of the `post` table that lists no glyph names. */
const WITHOUT_GLYPH_NAMES = 0x30000;

/**
 * PDFKit parses a font's ligatures, kerning and glyph names again for every document, which takes longer than the rest
 * of the work. Latin text reads well without the first two, and a PDF never uses the names, so all three are hidden.
 */
function lightened(font: Buffer): Buffer {
  for (let entry = 0; entry < font.readUInt16BE(4); entry++) {
    const at = DIRECTORY_START + entry * ENTRY_BYTES;
    const table = font.toString('latin1', at, at + 4);
    if (SHAPING_TABLES.includes(table)) font.write('    ', at, 'latin1');
    if (table === 'post') font.writeUInt32BE(WITHOUT_GLYPH_NAMES, font.readUInt32BE(at + OFFSET_IN_ENTRY));
  }
  return font;
}

function load(name: string): Buffer {
  return lightened(readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
}

/** DejaVu Sans has Tshivenda's ḓ ḽ ṅ ṋ ṱ, which the PDF standard fonts lack. */
export function loadFonts(): TFontFamilyTypes {
  const bold = load('DejaVuSans-Bold');
  return { normal: load('DejaVuSans'), bold, italics: load('DejaVuSans-Oblique'), bolditalics: bold };
}
