import { createHash } from 'node:crypto';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { setting } from '#functions/platform/environment.ts';
import { isNamed } from '#functions/platform/errors.ts';
import { sortable } from '#functions/platform/indexes.ts';
import { s3 } from '#functions/platform/s3.ts';
import type { Projection } from '#functions/workers/task-handler.ts';
import { isTransition, type ProjectEvent } from '#shared/project/model.ts';

export function anchorKey(projectId: number, seq: number): string {
  return `projects/${projectId}/${sortable(seq)}.json`;
}

async function putAnchor({ projectId, seq, hash }: ProjectEvent): Promise<void> {
  const body = JSON.stringify({ seq, hash });
  const command = new PutObjectCommand({
    Bucket: setting('ANCHORS_BUCKET'),
    Key: anchorKey(projectId, seq),
    Body: body,
    ContentType: 'application/json',
    // Object Lock requires a checksum. It protects each version but allows new ones, so `IfNoneMatch` is what stops an
    // anchor from being replaced.
    ContentMD5: createHash('md5').update(body).digest('base64'),
    IfNoneMatch: '*',
  });
  await s3.send(command).catch((error: unknown) => {
    if (!isNamed(error, 'PreconditionFailed')) throw error;
  });
}

/**
 * Copies the hash of each transition to a write-once bucket, so that someone who can edit the table still cannot
 * rewrite the history unnoticed.
 */
export const anchorHistory: Projection = (_call, _project, events) =>
  Promise.all(events.filter(isTransition).map(putAnchor));
