import type * as z from 'zod';
import type { Routes } from '#shared/engine/routes.ts';
import type { Bytes, ParamsOf } from './route.ts';

/** The route table as its callers see it. Types only, so a caller downloads no schema. */

export type AnyRouteKey = keyof Routes;

type Params<Key> = keyof ParamsOf<Key> extends never ? { params?: undefined } : { params: ParamsOf<Key> };
type Query<R> = R extends { query: infer Schema extends z.ZodType }
  ? { query?: z.input<Schema> }
  : { query?: undefined };
type Body<R> = R extends { body: infer Schema extends z.ZodType }
  ? { body: z.input<Schema> }
  : R extends { body: Bytes }
    ? { body: Blob | FormData }
    : { body?: undefined };

export type RequestOf<Key extends AnyRouteKey> = Params<Key> &
  Query<Routes[Key]> &
  Body<Routes[Key]> & { ifMatch?: string; idempotencyKey?: string };

export type ReplyOf<Key extends AnyRouteKey> = Routes[Key]['reply'] extends z.ZodType
  ? z.output<Routes[Key]['reply']>
  : Blob;
