import { createHash, timingSafeEqual } from 'node:crypto';
import { canonicalJson } from '#shared/lib/objects.ts';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

export function hashOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
