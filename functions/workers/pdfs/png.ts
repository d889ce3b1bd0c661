import { inflateSync } from 'node:zlib';

const MOST_PIXELS = 16_000_000;
const HEADER_END = 33;
const LAST_FILTER = 4;
const CHANNELS_BY_COLOUR_TYPE: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

function compressedPixels(png: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = HEADER_END; ; at += png.readUInt32BE(at) + 12) {
    const type = png.toString('latin1', at + 4, at + 8);
    if (type === 'IEND') return Buffer.concat(parts);
    if (type === 'IDAT') parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
}

/**
 * Whether a data URL holds a whole, plain PNG of a sensible size. PDFKit decodes images in a callback, where a damaged
 * one throws past every `catch` and ends the process.
 */
export function isSoundPng(dataUrl: string): boolean {
  try {
    const png = Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    const bitsAPixel = png.readUInt8(24) * (CHANNELS_BY_COLOUR_TYPE[png.readUInt8(25)] ?? 0);
    const isInterlaced = png.readUInt8(28) !== 0;
    if (png.toString('latin1', 12, 16) !== 'IHDR' || isInterlaced) return false;
    if (width * height * bitsAPixel === 0 || width * height > MOST_PIXELS) return false;
    const rowBytes = 1 + Math.ceil((width * bitsAPixel) / 8);
    const pixels = inflateSync(compressedPixels(png), { maxOutputLength: rowBytes * height });
    const filters = Array.from({ length: height }, (_, row) => pixels.readUInt8(row * rowBytes));
    return pixels.length === rowBytes * height && filters.every((filter) => filter <= LAST_FILTER);
  } catch {
    return false;
  }
}
