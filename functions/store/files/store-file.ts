import { randomBytes } from 'node:crypto';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { setting } from '#functions/platform/environment.ts';
import { sha256 } from '#functions/platform/hash.ts';
import { sortable } from '#functions/platform/indexes.ts';
import { s3 } from '#functions/platform/s3.ts';
import { nextId, putItem } from '#functions/platform/table.ts';
import { fileKey, filesOf, objectKeyOf, type StoredFile } from './files.ts';

export type NewFile = Omit<StoredFile, 'id' | 'path' | 'size' | 'sha256'>;

/** Stores bytes that have been checked, or that the fund made itself. `name` ends in the content's extension. */
export async function storeFile(bytes: Uint8Array, facts: NewFile): Promise<StoredFile> {
  const id = await nextId('file');
  const extension = facts.name.slice(facts.name.lastIndexOf('.')).toLowerCase();
  const path = `files/${facts.userId}/${id}-${randomBytes(8).toString('hex')}${extension}`;
  const file: StoredFile = { ...facts, id, path, size: bytes.length, sha256: sha256(bytes) };
  await s3.send(
    new PutObjectCommand({
      Bucket: setting('FILES_BUCKET'),
      Key: objectKeyOf(file),
      Body: bytes,
      ContentType: file.contentType,
    }),
  );
  await putItem(fileKey(id), file, { listPk: filesOf(file.userId).pk, listSk: sortable(id) });
  return file;
}
