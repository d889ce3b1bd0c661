import type { Person } from '#shared/lib/roles.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Context } from '#shared/project/model.ts';
import { hashOf } from './hash.ts';

/** One request, or one task of the workflow, as the use cases see it. */
export interface Call {
  context: Context;
  /** Stored in the event that the call commits, so that after a timeout we can find out whether it committed. */
  commandId: string;
  ifMatch?: string;
  /** An earlier attempt with this command id may have committed. */
  isRepeat?: boolean;
  /** The project whose execution this call is a task of. It goes on until it has handled its own commits too. */
  executionOf?: number;
}

/** `now` always comes from the event that invoked the Lambda, so no code here reads a clock. */
export function contextFor(actor: Person, now: string, settings: Settings, networkAddress = ''): Context {
  return { actor, now, today: dateAt(now), settings, networkAddress, hashOf };
}

/** Whether the caller's If-Match names a version other than `etag`. */
export function ifMatchDiffers({ ifMatch }: Call, etag: string): boolean {
  return !!ifMatch && ifMatch !== '*' && ifMatch.replace(/^W\//, '') !== etag;
}
