import { Unavailable } from '#functions/platform/errors.ts';
import { type Problem, problems } from '#shared/lib/api/problems.ts';
import { Refusal } from '#shared/lib/refusal.ts';
import type { HttpResult } from './event.ts';

const UNKNOWN_OUTCOME = 'We could not finish this. Check whether it was saved, then try again.';

function describe(error: unknown): Pick<Problem, 'code' | 'detail' | 'errors'> {
  if (error instanceof Refusal) {
    return { code: error.code, detail: error.message, errors: error.faults.length > 0 ? error.faults : undefined };
  }
  return error instanceof Unavailable
    ? { code: 'unavailable', detail: error.message }
    : { code: 'internal', detail: UNKNOWN_OUTCOME };
}

export function problemReply(error: unknown, requestId: string): HttpResult {
  const described = describe(error);
  const { status, title } = problems[described.code];
  const problem: Problem = { type: `urn:spfund:problem:${described.code}`, title, status, ...described, requestId };
  const headers: Record<string, string> = { 'content-type': 'application/problem+json', 'x-request-id': requestId };
  if (status === 401) headers['www-authenticate'] = 'Bearer';
  return { statusCode: status, headers, body: JSON.stringify(problem) };
}
