import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpResult } from '#functions/http/event.ts';
import { problemReply } from '#functions/http/problem-reply.ts';
import { splitRouteKey } from '#shared/lib/api/route.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import type { Clock } from './clock.ts';
import { httpEvent } from './http-event.ts';
import type { LocalLambdas } from './lambdas.ts';
import { bodyOf, LOOPBACK } from './servers.ts';
import type { Template } from './template.ts';

interface GatewayRoute {
  routeKey: string;
  lambdaArn: string;
  method: string;
  segments: string[];
}

/** Lambda's payload limit, reduced because Base64 makes a body a third larger. */
const LARGEST_BODY_BYTES = 4.5 * 1024 * 1024;

const isParameter = (segment: string): boolean => segment.startsWith('{');

/** As in API Gateway, a fixed segment beats a parameter. */
export function routesOf(template: Template): GatewayRoute[] {
  const integrations = template.all<{ IntegrationUri: string }>('AWS::ApiGatewayV2::Integration');
  const routes = template
    .all<{ RouteKey: string; Target: string }>('AWS::ApiGatewayV2::Route')
    .map(({ properties }) => {
      const { method, path } = splitRouteKey(properties.RouteKey);
      const lambdaArn =
        integrations.find(({ id }) => properties.Target.endsWith(`/${id}`))?.properties.IntegrationUri ?? '';
      return { routeKey: properties.RouteKey, lambdaArn, method, segments: path.split('/') };
    });
  const looseness = ({ segments }: GatewayRoute): string => segments.map((each) => Number(isParameter(each))).join('');
  return routes.sort((a, b) => looseness(a).localeCompare(looseness(b)));
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function send(
  response: ServerResponse,
  { statusCode = 200, headers = {}, cookies, body = '', isBase64Encoded }: HttpResult,
): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, String(value));
  if (cookies) response.setHeader('set-cookie', cookies);
  response.statusCode = statusCode;
  response.end(Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8'));
}

/** API Gateway: turns a request into a payload 2.0 event for the Lambda that the template routes it to. */
export function gateway(
  template: Template,
  lambdas: LocalLambdas,
  clock: Clock,
  originHeaders: Record<string, string>,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const routes = routesOf(template);

  return async (request, response) => {
    const [rawPath = '', rawQueryString = ''] = (request.url ?? '').split(/\?(.*)/s);
    const given = rawPath.split('/');
    const fits = (segment: string, index: number): boolean =>
      isParameter(segment) ? !!given[index] : segment === given[index];
    const route =
      routes.find(
        ({ method, segments }) => method === request.method && segments.length === given.length && segments.every(fits),
      ) ?? routes.find(({ routeKey }) => routeKey === '$default');
    if (!route) throw new Error('The template has no $default route.');

    const requestId = randomUUID();
    const body = await bodyOf(request);
    if (body.length > LARGEST_BODY_BYTES) {
      const message =
        'A request can be at most 4 MB, and a JSON body 256 KB. Send a larger file through POST /uploads.';
      return send(response, problemReply(new Refusal('too_large', message), requestId));
    }

    const { cookie, ...others } = request.headers;
    const sourceIp = request.socket.remoteAddress ?? LOOPBACK;
    const headers = Object.fromEntries(Object.entries(others).map(([name, value]) => [name, String(value)]));
    const parameters = route.segments.flatMap((segment, index) =>
      isParameter(segment) ? [[segment.slice(1, -1), decoded(given[index] ?? '')]] : [],
    );
    const event = httpEvent({
      ...{ routeKey: route.routeKey, method: request.method ?? '', rawPath, rawQueryString, cookie, body },
      ...{ requestId, sourceIp, now: clock.now() },
      headers: { ...headers, ...originHeaders },
      pathParameters: Object.fromEntries(parameters),
    });
    send(
      response,
      await lambdas.invoke<HttpResult>(route.lambdaArn, event).catch((error) => problemReply(error, requestId)),
    );
  };
}
