import contentDisposition from 'content-disposition';
import { sha256 } from '#functions/platform/hash.ts';
import { isBytes, type Route } from '#shared/lib/api/route.ts';
import type { HttpEvent, HttpResult } from './event.ts';
import type { Reply } from './handlers.ts';

const MOST_IGNORED_FIELDS = 20;

function nextLink(event: HttpEvent, cursor: string): string {
  const query = new URLSearchParams(event.rawQueryString);
  query.set('cursor', cursor);
  return `<${event.rawPath}?${query}>; rel="next"`;
}

function headerSafe(name: string): string {
  return name.slice(0, 60).replace(/[^\w.-]/g, '_');
}

/** A JSON reply passes through its schema, so a field that the route doesn't declare cannot leave. */
function contentOf(route: Route, reply: Reply): { content: string | Uint8Array; contentType: string } {
  if (!isBytes(route.reply)) {
    return { content: JSON.stringify(route.reply.parse(reply.body)), contentType: 'application/json; charset=utf-8' };
  }
  const content = reply.body instanceof Uint8Array ? reply.body : String(reply.body);
  return { content, contentType: reply.contentType ?? route.reply.contentType };
}

export function writeOutput(event: HttpEvent, route: Route, reply: Reply, ignored: readonly string[]): HttpResult {
  const { content, contentType } = contentOf(route, reply);
  const headers: Record<string, string> = { 'content-type': contentType };
  const isRead = event.requestContext.http.method === 'GET';
  if (reply.etag || isRead) headers.etag = reply.etag ?? `"${sha256(content).slice(0, 32)}"`;
  if (reply.next) headers.link = nextLink(event, reply.next);
  if (reply.fileName) headers['content-disposition'] = contentDisposition(reply.fileName);
  if (ignored.length > 0) headers['ignored-fields'] = ignored.slice(0, MOST_IGNORED_FIELDS).map(headerSafe).join(', ');
  const isText = typeof content === 'string';
  return {
    statusCode: route.status ?? 200,
    headers,
    cookies: reply.cookies,
    body: isText ? content : Buffer.from(content).toString('base64'),
    isBase64Encoded: !isText,
  };
}
