import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { TFontFamilyTypes } from 'pdfmake/interfaces.js';

const DIRECTORY_START = 12;
const ENTRY_BYTES = 16;
const SHAPING_TABLES = ['GDEF', 'GPOS', 'GSUB', 'kern'];

/**
 * PDFKit parses a font's ligature and kerning tables again for every document, which takes longer than the rest of the
 * work. Latin text reads well without them, so their names are blanked in the font's directory.
 */
function withoutShaping(font: Buffer): Buffer {
  for (let entry = 0; entry < font.readUInt16BE(4); entry++) {
    const at = DIRECTORY_START + entry * ENTRY_BYTES;
    if (SHAPING_TABLES.includes(font.toString('latin1', at, at + 4))) font.write('    ', at, 'latin1');
  }
  return font;
}

function load(name: string): Buffer {
  return withoutShaping(readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
}

/** DejaVu Sans has Tshivenda's ḓ ḽ ṅ ṋ ṱ, which the PDF standard fonts lack. */
export function loadFonts(): TFontFamilyTypes {
  const bold = load('DejaVuSans-Bold');
  return { normal: load('DejaVuSans'), bold, italics: load('DejaVuSans-Oblique'), bolditalics: bold };
}
