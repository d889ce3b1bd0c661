import { Readable } from 'node:stream';
import { GetObjectCommand } from '@aws-sdk/client-s3';
import { setting } from '#functions/platform/environment.ts';
import { isNamed } from '#functions/platform/errors.ts';
import { s3 } from '#functions/platform/s3.ts';
import { objectKeyOf } from '#functions/store/files/files.ts';
import type { PackedDocument } from './documents.ts';
import { PackFault } from './fault.ts';
import type { ZipWriter } from './zip-writer.ts';

type Held = NonNullable<PackedDocument['held']>;

async function open({ name, file }: Held): Promise<Readable> {
  const command = new GetObjectCommand({ Bucket: setting('FILES_BUCKET'), Key: objectKeyOf(file) });
  const { Body } = await s3.send(command).catch((error: unknown) => {
    // S3 says AccessDenied for a missing key to a caller that may not list the bucket.
    throw isNamed(error, 'NoSuchKey', 'AccessDenied') ? new PackFault([`The file store cannot give ${name}.`]) : error;
  });
  if (Body instanceof Readable) return Body;
  throw new Error(`S3 gave no stream for file ${file.id}.`);
}

/** Copies each document, checking its bytes against the hash on record. `onProgress` is given the share done, from 0 to 1. */
export async function copyDocuments(
  zip: ZipWriter,
  folder: string,
  documents: readonly PackedDocument[],
  onProgress: (share: number) => Promise<void>,
): Promise<void> {
  const held = documents.flatMap((document) => document.held ?? []);
  const total = held.reduce((sum, { file }) => sum + file.size, 0);
  let copied = 0;
  for (const document of held) {
    const source = await open(document);
    const hash = await zip.addStream(folder + document.name, source).finally(() => source.destroy());
    if (hash !== document.file.sha256) throw new PackFault([`${document.name} has been changed in the file store.`]);
    copied += document.file.size;
    await onProgress(copied / Math.max(total, 1));
  }
}
