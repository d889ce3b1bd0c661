import fc from 'fast-check';
import type { AnyRequest } from '#infra/seed/client.ts';
import { isBytes, type Route } from '#shared/lib/api/route.ts';
import { isObject } from '#shared/lib/objects.ts';
import type { WayIn } from './scene.ts';
import { inputFor, type Known } from './values.ts';

export interface Generated {
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
}

/** Requests for one operation of the OpenAPI description. */
export function requestsFor(operation, schemas, known: Known): fc.Arbitrary<Generated> {
  const generate = (schema) => inputFor(schema, schemas, known);
  const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed();
  const valuesIn = (place) =>
    Object.fromEntries(
      (operation.parameters ?? [])
        .filter((each) => each.in === place)
        .map(({ name, schema }) => [name, generate(schema).map(asText)]),
    );
  const query = Object.entries(valuesIn('query'));
  const json = operation.requestBody?.content['application/json'];
  const other = operation.requestBody ? fc.uint8Array({ maxLength: 200 }) : fc.constant(undefined);
  return fc.record({
    params: fc.record(valuesIn('path')),
    query: fc
      .subarray(query, { maxLength: Math.min(query.length, 3) })
      .chain((some) => fc.record(Object.fromEntries(some))),
    body: json ? generate(json.schema) : other,
  }) as fc.Arbitrary<Generated>;
}

const isJson = (route: Route): boolean => !!route.body && !isBytes(route.body);

/** What the route's schemas find wrong with a request. */
export function misfits(route: Route, { query, body }: Generated): string[] {
  const results = { query: route.query?.safeParse(query), body: isJson(route) && Object(route.body).safeParse(body) };
  return Object.entries(results).flatMap(([place, result]) =>
    (result?.error?.issues ?? []).map(({ path, message }) => `${[place, ...path].join('.')}: ${message}`),
  );
}

export const fitsSchemas = (route: Route, request: Generated): boolean => misfits(route, request).length === 0;

export function encoded(route: Route, request: Generated): AnyRequest {
  return isJson(route) ? { ...request, body: JSON.stringify(request.body) } : request;
}

/** The generated request, pointed at what the way in names. With `keeps`, that one field stays as it was generated. */
export function aimed(route: Route, request: Generated, way: WayIn, keeps?: string): Generated {
  const { project } = way;
  const ids = project ? { id: project.id, projectId: project.id, userId: project.applicant.user.id } : {};
  const params = Object({ ...request.params, ...ids, ...way.params });
  const query = { ...request.query, ...way.query };
  if (!isJson(route)) return { params, query, body: route.body && !keeps ? (way.body ?? request.body) : request.body };
  if (!isObject(request.body)) return { params, query, body: request.body };
  const { body } = request;
  const idsInBody = Object.entries(params).filter(([name]) => name in ids && name in Object(Object(route.body).shape));
  const kept = keeps && keeps in body ? { [keeps]: body[keeps] } : {};
  const known = Object.fromEntries(idsInBody.map(([name]) => [name, ids[name]]));
  return { params, query, body: { ...body, ...known, ...way.body, ...kept } };
}
