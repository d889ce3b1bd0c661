import type { Call } from '#functions/platform/context.ts';

/** How far a migration has got. `cursor` means something only to the walk that gave it. */
export interface Checkpoint {
  cursor: string;
  /** How many things were visited since the last checkpoint. */
  visited: number;
}

/** Does a migration's work from just after `cursor`, and stops at a checkpoint every few seconds at most. */
export type Walk = (call: Call, cursor: string | undefined) => AsyncIterable<Checkpoint>;

export interface Migration {
  /** Stored with the data once the migration has begun, so it never changes and is never used again. */
  name: string;
  /** For the operator, as in "Rebuilds the search index." */
  summary: string;
  walk: Walk;
}

export interface MigrationStatus extends Pick<Migration, 'name' | 'summary'> {
  state: 'waiting' | 'begun' | 'done';
  visited: number;
}

export interface MigrationReport {
  /** The newest stored format that this release reads. */
  format: number;
  /** Nobody has an account yet. */
  isEmpty: boolean;
  migrations: MigrationStatus[];
}

/** What the `migrate` Lambda is sent. */
export interface MigrateRequest {
  now: string;
  /** Reports, and changes nothing. */
  statusOnly?: boolean;
}

export function unfinished({ migrations }: MigrationReport): MigrationStatus[] {
  return migrations.filter(({ state }) => state !== 'done');
}
