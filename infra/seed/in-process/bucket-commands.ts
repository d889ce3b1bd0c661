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

/** An upload is read from quarantine once, and AWS later empties that bucket, so it is never stored. */
const quarantined = new Map<string | undefined, Buffer>();

function bytesOf({ Body }: PutObjectCommandInput): Buffer {
  if (typeof Body === 'string' || Body instanceof Uint8Array) return Buffer.from(Body);
  throw new Error('The seeder stores only whole objects, and not streams.');
}

/** Writes in the S3 emulator's own layout, so its version must stay pinned. A request to it costs many times more. */
function store(folder: string, input: PutObjectCommandInput): void {
  const path = join(folder, input.Bucket ?? '', input.Key ?? '');
  if (input.IfNoneMatch && existsSync(`${path}._S3rver_object`)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}._S3rver_object`, bytesOf(input));
  writeFileSync(`${path}._S3rver_metadata.json`, JSON.stringify({ 'content-type': input.ContentType }));
}

/** Answers one of the SDK's commands as S3 would. `folder` is the emulator's. */
export function answerFromBuckets(folder: string, command: object): object {
  if (command instanceof PutObjectCommand) {
    const { input } = command;
    if (input.Bucket === setting('QUARANTINE_BUCKET')) quarantined.set(input.Key, bytesOf(input));
    else store(folder, input);
    return {};
  }
  if (command instanceof GetObjectTaggingCommand) return { TagSet: [NOT_SCANNED] };
  if (command instanceof HeadObjectCommand) return { ContentLength: quarantined.get(command.input.Key)?.length };
  if (command instanceof GetObjectCommand && quarantined.has(command.input.Key)) {
    const bytes = quarantined.get(command.input.Key);
    quarantined.delete(command.input.Key);
    return { Body: { transformToByteArray: async () => bytes } };
  }
  throw new Error("The seeder's buckets were sent a command that they do not know.");
}
