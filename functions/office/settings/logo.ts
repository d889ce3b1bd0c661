import { crc32, inflateSync } from 'node:zlib';
import { logoLimits } from '#shared/office/settings/labels.ts';

const DATA_URL = /^data:image\/png;base64,([A-Za-z0-9+/]+={0,2})$/;
const SIGNATURE = '89504e470d0a1a0a';
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Throws if a chunk is cut short or fails its checksum. */
function chunksIn(png: Buffer): { type: string; data: Buffer }[] {
  const chunks = [];
  for (let at = SIGNATURE.length / 2; at < png.length; ) {
    const end = at + 8 + png.readUInt32BE(at);
    if (png.readUInt32BE(end) !== crc32(png.subarray(at + 4, end))) throw new Error('Wrong checksum.');
    chunks.push({ type: png.toString('latin1', at + 4, at + 8), data: png.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks;
}

function pictureFault(png: Buffer): string | undefined {
  const chunks = chunksIn(png);
  const [header] = chunks;
  if (header?.type !== 'IHDR' || chunks.at(-1)?.type !== 'IEND') throw new Error('No header or no end.');
  const [width, height] = [header.data.readUInt32BE(0), header.data.readUInt32BE(4)];
  const [depth = 0, colourType = 0, , , interlace] = header.data.subarray(8);
  if (Math.max(width, height) > logoLimits.pixels) return `A logo can be at most ${logoLimits.pixels} pixels a side.`;
  if (interlace !== 0) return 'Save the logo as a PNG that is not interlaced.';

  const rowBytes = 1 + Math.ceil((width * depth * (CHANNELS[colourType] ?? 0)) / 8);
  const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  const rows = inflateSync(packed, { maxOutputLength: rowBytes * height });
  const hasPalette = colourType !== 3 || chunks.some(({ type }) => type === 'PLTE');
  const hasKnownFilters = rows.every((byte, at) => at % rowBytes !== 0 || byte <= 4);
  if (rowBytes < 2 || rows.length !== rowBytes * height || !hasPalette || !hasKnownFilters)
    throw new Error('No picture.');
  return undefined;
}

/** The logo goes into every PDF, so a picture that can't be decoded would stop them all. */
export function logoFault(logo: string): string | undefined {
  if (logo === '') return undefined;
  const png = Buffer.from(DATA_URL.exec(logo)?.[1] ?? '', 'base64');
  if (!png.toString('hex', 0, 8).startsWith(SIGNATURE)) return 'A logo is a PNG picture, as a data URL.';
  if (png.length > logoLimits.bytes) return `A logo can be at most ${logoLimits.bytes / 1024} KB.`;
  try {
    return pictureFault(png);
  } catch {
    return 'This PNG picture is damaged. Save it again.';
  }
}
