import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  GetObjectCommand,
  GetObjectTaggingCommand,
  HeadObjectCommand,
  PutObjectCommand,
  type PutObjectCommandInput,
} from '@aws-sdk/client-s3';
import { setting } from '#functions/platform/environment.ts';

/** What the local stack says of every upload, since it scans none. */
const NOT_SCANNED = { Key: 'GuardDutyMalwareScanStatus', Value: 'NOT_SCANNED' };

const PLAIN_PUT = ['Bucket', 'Key', 'Body', 'ContentType', 'ContentMD5', 'IfNoneMatch'];

/** An upload is read from quarantine once, and AWS later empties that bucket, so it is never stored. */
const quarantined = new Map<string | undefined, Buffer>();

/** Writes in the S3 emulator's own layout, so its version must stay pinned. A request to it costs many times more. */
function store(folder: string, input: PutObjectCommandInput, bytes: Buffer): void {
  const path = join(folder, input.Bucket ?? '', input.Key ?? '');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}._S3rver_object`, bytes);
  writeFileSync(`${path}._S3rver_metadata.json`, JSON.stringify({ 'content-type': input.ContentType }));
}

function put(folder: string, input: PutObjectCommandInput): object | undefined {
  const { Bucket = '', Key = '', Body } = input;
  const isPlain = Object.keys(input).every((name) => PLAIN_PUT.includes(name));
  if (!isPlain || !(typeof Body === 'string' || Body instanceof Uint8Array)) return undefined;
  if (Bucket === setting('QUARANTINE_BUCKET')) quarantined.set(Key, Buffer.from(Body));
  else if (existsSync(`${join(folder, Bucket, Key)}._S3rver_object`)) return undefined;
  else store(folder, input, Buffer.from(Body));
  return {};
}

/** Answers for plain new objects and for uploads, as S3 would. The rest is left to the emulator, whose folder this is. */
export function answerFromBuckets(folder: string, command: object): object | undefined {
  if (command instanceof PutObjectCommand) return put(folder, command.input);
  const { Bucket, Key } = (command as GetObjectCommand).input;
  const bytes = Bucket === setting('QUARANTINE_BUCKET') ? quarantined.get(Key) : undefined;
  if (!bytes) return undefined;
  if (command instanceof GetObjectTaggingCommand) return { TagSet: [NOT_SCANNED] };
  if (command instanceof HeadObjectCommand) return { ContentLength: bytes.length };
  if (!(command instanceof GetObjectCommand)) return undefined;
  quarantined.delete(Key);
  return { Body: { transformToByteArray: async () => bytes } };
}
