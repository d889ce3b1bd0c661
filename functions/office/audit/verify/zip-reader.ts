import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';

/**
 * Lists and records are read into memory. No real pack comes near this size, and a crafted pack must not fill the
 * memory.
 */
const LARGEST_READ_BYTES = 64 * 1024 * 1024;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface ZipEntry {
  name: string;
  isLink: boolean;
  sha256: () => Promise<string>;
  read: () => Promise<Buffer>;
}

export interface OpenZip {
  entries: ZipEntry[];
  close: () => void;
}

function entryOf(zip: ZipFile, entry: Entry): ZipEntry {
  const open = (): Promise<Readable> => promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
  return {
    name: yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, true),
    isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK,
    sha256: async () => {
      const hash = createHash('sha256');
      for await (const chunk of await open()) hash.update(chunk);
      return hash.digest('hex');
    },
    read: async () => {
      if (entry.uncompressedSize > LARGEST_READ_BYTES) throw new RangeError('It is too large to be part of a pack.');
      return Buffer.concat(await (await open()).toArray());
    },
  };
}

/** Names are left for the caller to judge, so that an unsafe one is reported along with everything else. */
export async function openZip(path: string): Promise<OpenZip> {
  const zip = await promisify<string, Options, ZipFile>(yauzl.open)(path, { autoClose: false, decodeStrings: false });
  const entries: ZipEntry[] = [];
  const close = (): void => zip.close();
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.push(entryOf(zip, entry)));
    zip.once('end', resolve).once('error', (error) => {
      close();
      reject(error);
    });
  });
  return { entries, close };
}
