import { gzipSync } from 'node:zlib';
import type { HttpEvent, HttpResult } from './event.ts';

/** A shorter reply fits in a few packets, so compressing it saves nothing. */
const SHORTEST_WORTH_IT = 2000;

function acceptsGzip({ headers }: HttpEvent): boolean {
  return (headers['accept-encoding'] ?? '')
    .split(',')
    .some((each) => /^\s*gzip\s*(;\s*q=(1|0\.0*[1-9]).*)?$/i.test(each));
}

/** Compressed here because applicants pay for their data, and CloudFront compresses only what it may cache. */
export function compressed(event: HttpEvent, result: HttpResult): HttpResult {
  const { body = '', headers, isBase64Encoded } = result;
  if (isBase64Encoded || body.length < SHORTEST_WORTH_IT || !acceptsGzip(event)) return result;
  return {
    ...result,
    headers: { ...headers, 'content-encoding': 'gzip', vary: 'accept-encoding' },
    body: gzipSync(body, { level: 1 }).toString('base64'),
    isBase64Encoded: true,
  };
}
