import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '#shared/assessment/checks/names.ts';

export interface Provider {
  url: string;
  key: string;
  /** How long one try may take. */
  timeoutMs: number;
  /** The wait before the second try. It doubles before the third. */
  pauseMs: number;
}

export interface Verdict {
  result: Result;
  detail: string;
  /** The reply as it came, which is kept as the evidence. */
  reply?: string;
}

export interface ProviderReply {
  /** 0 if no whole answer came. */
  status: number;
  text: string;
  /** Undefined unless the text is JSON. */
  json: unknown;
}

const TRIES = 3;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function tryOnce({ url, timeoutMs }: Provider, path: string, request: RequestInit): Promise<ProviderReply> {
  try {
    // Redirects are not followed, because they would carry the key and the person's number to another host.
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(url + path, { ...request, method: 'POST', redirect: 'manual', signal });
    const text = await response.text();
    return { status: response.status, text, json: jsonIn(text) };
  } catch {
    return { status: 0, text: '', json: undefined };
  }
}

/** Retries after a 429 or a server error. A lookup that got no answer may have been billed, so it is not repeated. */
export async function post(provider: Provider, path: string, request: RequestInit): Promise<ProviderReply> {
  for (let tried = 1; ; tried++) {
    const reply = await tryOnce(provider, path, request);
    const mayPass = reply.status === 429 || reply.status >= 500;
    if (!mayPass || tried === TRIES) return reply;
    await sleep(provider.pauseMs * 2 ** (tried - 1));
  }
}

function troubleWith(status: number): string {
  if (status === 0) return 'did not answer';
  if (status === 401) return "refused the fund's key";
  if (status === 403) return "refused the request: the fund's account may be out of credit";
  if (status === 429) return 'was too busy';
  return status < 300 ? 'gave an answer that could not be read' : `could not run the check (HTTP ${status})`;
}

/** Any answer that is not a plain yes or no needs an officer's review. */
export function unclear(providerName: string, { status, text }: ProviderReply): Verdict {
  return { result: 'Needs review', detail: `${providerName} ${troubleWith(status)}.`, reply: text || undefined };
}
