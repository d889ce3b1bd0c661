import type { AnyRouteKey, ReplyOf, RequestOf } from '#shared/lib/api/client-types.ts';
import { API_PREFIX, fillPath, splitRouteKey } from '#shared/lib/api/route.ts';
import type { UserView } from '#shared/office/people/user.ts';
import { currentSeeding } from './seeding.ts';

/** A request with nothing checked, so that a test can send a bad one. */
export interface AnyRequest {
  params?: Readonly<Record<string, string | number>>;
  query?: object;
  body?: unknown;
  headers?: Readonly<Record<string, string>>;
  ifMatch?: string;
  idempotencyKey?: string;
}

export interface Answer<Body> {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, and otherwise a Buffer. */
  body: Body;
}

function encode(body: unknown): BodyInit | undefined {
  if (body === undefined || body instanceof FormData || body instanceof Blob || typeof body === 'string') return body;
  return body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body);
}

/** Calls the API over HTTP, as a script would. During a seeding, the seeder answers instead. */
export class Client {
  constructor(
    readonly siteUrl: string,
    readonly accessToken?: string,
  ) {}

  /** Gives whatever comes back. */
  async send<Key extends AnyRouteKey>(key: Key, request: AnyRequest = {}): Promise<Answer<ReplyOf<Key>>> {
    const { method, path } = splitRouteKey(key);
    const query = new URLSearchParams(Object.entries(request.query ?? {}).filter(([, value]) => value !== undefined));
    const body = encode(request.body);
    const headers = Object.entries({
      authorization: this.accessToken && `Bearer ${this.accessToken}`,
      'content-type': typeof body === 'string' ? 'application/json' : undefined,
      // On loopback, compressing only costs time.
      'accept-encoding': 'identity',
      'if-match': request.ifMatch,
      'idempotency-key': request.idempotencyKey,
      ...request.headers,
    }).filter((entry): entry is [string, string] => entry[1] !== undefined);
    const url = `${this.siteUrl}${API_PREFIX}${fillPath(path, request.params)}${query.size > 0 ? `?${query}` : ''}`;
    const seeding = currentSeeding();
    const response = await (seeding
      ? seeding.answer({ key, params: request.params, query, headers, body })
      : fetch(url, { method, headers, body }));
    const isJson = response.headers.get('content-type')?.includes('json');
    const content = isJson ? await response.json() : Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, body: content };
  }

  /** Gives the reply's body, and throws if the call was refused. */
  async call<Key extends AnyRouteKey>(key: Key, request: RequestOf<Key>): Promise<ReplyOf<Key>> {
    const { status, body } = await this.send(key, request as AnyRequest);
    if (status < 300) return body;
    throw new Error(`${key} gave ${status}: ${JSON.stringify(body)}`);
  }
}

export class SignedIn extends Client {
  constructor(
    siteUrl: string,
    accessToken: string,
    readonly user: UserView,
  ) {
    super(siteUrl, accessToken);
  }

  /** Staff may name the owner. */
  upload(name: string, bytes: Uint8Array, ownerId?: number): Promise<ReplyOf<'POST /uploaduserfile'>> {
    const body = new FormData();
    body.set('file', new Blob([new Uint8Array(bytes)]), name);
    const request = { body, headers: ownerId === undefined ? undefined : { userId: String(ownerId) } };
    return this.call('POST /uploaduserfile', request);
  }

  async download(path: string): Promise<Buffer> {
    const name = path.split('/').at(-1) ?? '';
    const { url } = await this.call('POST /static/{name}', { params: { name }, body: {} });
    return Buffer.from(await (await fetch(url)).arrayBuffer());
  }
}
