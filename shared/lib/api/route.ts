import type * as z from 'zod';
import type { Role } from '#shared/lib/roles.ts';

export const API_PREFIX = '/api/spfund';

/** One API Lambda serves each area, with only that area's permissions. */
export type Area = 'accounts' | 'projects' | 'files' | 'money' | 'statements' | 'audit' | 'meta';

/** A method and a path under the prefix. A parameter named `id`, or ending in `Id`, is a number. */
export type RouteKey = `${'GET' | 'POST' | 'DELETE'} /${string}`;

/** A body that is not JSON. */
export interface Bytes {
  contentType: string;
  /** The largest request that is read, and the sentence that refuses a larger one. */
  limit?: { bytes: number; message: string };
}

export interface Route {
  summary: string;
  /** The roles that may make this call on at least some project. The handler then checks the project in question. */
  who: 'public' | readonly Role[];
  /** The status of success, if it is not 200. */
  status?: 201;
  query?: z.ZodObject;
  body?: z.ZodType | Bytes;
  reply: z.ZodType | Bytes;
  /**
   * The reply holds a token or a signed link, so it is never stored. A repeat with the same idempotency key runs again.
   */
  secretReply?: true;
}

export type RouteTable = Readonly<Record<RouteKey, Route>>;

export interface RouteGroup<Routes extends RouteTable = RouteTable> {
  area: Area;
  /** The heading that the API description lists them under. */
  title: string;
  routes: Routes;
}

export function defineRoutes<const Routes extends RouteTable>(
  area: Area,
  title: string,
  routes: Routes,
): RouteGroup<Routes> {
  return { area, title, routes };
}

export function isBytes(shape: z.ZodType | Bytes): shape is Bytes {
  return 'contentType' in shape;
}

export function isIdParameter(name: string): boolean {
  return name === 'id' || name.endsWith('Id');
}

export function splitRouteKey(key: string): { method: string; path: string } {
  const [method = '', path = ''] = key.split(' ');
  return { method, path };
}

export function fillPath(path: string, params: Readonly<Record<string, string | number>> = {}): string {
  return path.replace(/\{(\w+)\}/g, (_whole, name: string) => encodeURIComponent(params[name] ?? ''));
}

type ParamNames<Key> = Key extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;

export type ParamsOf<Key> = { [Name in ParamNames<Key>]: Name extends 'id' | `${string}Id` ? number : string };
