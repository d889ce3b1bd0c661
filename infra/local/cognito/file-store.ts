import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Context } from 'cognito-local/lib/services/context.js';
import type { DataStore } from 'cognito-local/lib/services/dataStore/dataStore.js';
import { isObject } from '#shared/lib/objects.ts';

type Tree = Record<string, unknown>;

function reviveDates(key: string, value: unknown): unknown {
  return key.endsWith('Date') && typeof value === 'string' ? new Date(value) : value;
}

/** Replaces the emulator's own store, whose parallel writes can corrupt its file. */
export class FileStore implements DataStore {
  readonly #path: string;
  readonly #root: Tree;

  constructor(path: string, defaults: object) {
    this.#path = path;
    this.#root = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8'), reviveDates) : { ...defaults };
    this.#save();
  }

  #save(): void {
    writeFileSync(`${this.#path}.partial`, JSON.stringify(this.#root), { mode: 0o600 });
    renameSync(`${this.#path}.partial`, this.#path);
  }

  #place(key: string | string[]): [parent: Tree, name: string] {
    const names = [key].flat();
    let parent = this.#root;
    for (const name of names.slice(0, -1)) {
      if (!isObject(parent[name])) parent[name] = {};
      parent = parent[name] as Tree;
    }
    return [parent, names.at(-1) ?? ''];
  }

  async get<T>(_context: Context, key: string | string[], fallback?: T): Promise<T> {
    const [parent, name] = this.#place(key);
    return (Object.hasOwn(parent, name) ? parent[name] : (fallback ?? null)) as T;
  }

  async getRoot<T>(): Promise<T> {
    return this.#root as T;
  }

  async set<T>(_context: Context, key: string | string[], value: T): Promise<void> {
    const [parent, name] = this.#place(key);
    parent[name] = value;
    this.#save();
  }

  async delete(_context: Context, key: string | string[]): Promise<void> {
    const [parent, name] = this.#place(key);
    delete parent[name];
    this.#save();
  }
}
