import type { SlotName } from '#shared/application/documents/slots.ts';
import { ApiError, api, send, willPass } from './api.ts';
import { device } from './device.ts';
import { refreshAll } from './queries.ts';
import { uploadFile } from './uploads.ts';

export interface OutgoingPage {
  key: string;
  file: File;
  /** Set once it has arrived, so that another try sends only the rest. */
  fileId?: number;
}

/** A document that the fund doesn't have yet. */
export interface Outgoing {
  pages: readonly OutgoingPage[];
  issuedOn?: string;
  expiresOn?: string;
  ownerId?: number;
  /** When the version that was on screen was added. */
  replaces?: string | null;
  status: 'gathering' | 'sending' | 'waiting';
  progress?: number;
  /** Why it was refused. */
  problem?: string;
}

const EMPTY: Outgoing = { pages: [], status: 'gathering' };
const RETRY_MS = 10_000;

/** One at a time: a weak signal finishes one document sooner than it does several. */
let queue: Promise<unknown> = Promise.resolve();

/** Holds the pages of one document on the device, from when they are chosen until they are in their slot. */
export class Outbox {
  state = EMPTY;
  readonly #listeners = new Set<() => void>();
  readonly restored: Promise<void>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly projectId: number,
    readonly slot: SlotName,
  ) {
    this.restored = device.get<Outgoing>(this.#deviceKey).then((kept) => {
      if (kept && this.state === EMPTY) this.#show(kept);
    });
    addEventListener('online', () => this.resume());
  }

  get #deviceKey(): string {
    return `outbox/${this.projectId}/${this.slot}`;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #show(state: Outgoing): void {
    this.state = state;
    for (const listener of this.#listeners) listener();
  }

  update(changes: Partial<Outgoing>): Promise<void> {
    const state = { ...this.state, problem: undefined, ...changes };
    this.#show(state.pages.length > 0 ? state : EMPTY);
    return state.pages.length > 0 ? device.set(this.#deviceKey, state) : device.remove(this.#deviceKey);
  }

  async #upload(): Promise<number[]> {
    const { pages, ownerId } = this.state;
    for (const [index, page] of pages.entries()) {
      if (page.fileId) continue;
      const onProgress = (part: number): void => this.#show({ ...this.state, progress: (index + part) / pages.length });
      const { id } = await uploadFile(page.file, { ownerId, onProgress }).catch((error: Error) => {
        throw willPass(error) ? error : new Error(`${page.file.name}: ${error.message}`);
      });
      await this.update({ pages: this.state.pages.map((each) => (each === page ? { ...page, fileId: id } : each)) });
    }
    return this.state.pages.flatMap(({ fileId }) => fileId ?? []);
  }

  async #deliver(): Promise<void> {
    const [fileId, ...moreFileIds] = await this.#upload();
    if (!fileId) return;
    const { projectId, slot } = this;
    const { issuedOn, expiresOn, replaces = null } = this.state;
    const { body: slots, etag } = await send('POST /getdocumentdata', { body: { projectId } });
    const held = slots.find((each) => each.slot === slot);
    // An earlier try may have arrived although its reply was lost.
    if (held?.file?.id === fileId) return;
    if (held?.addedAt !== replaces) {
      await refreshAll();
      throw new ApiError('conflict', 'This document was also added somewhere else. Look at that one before you send.');
    }
    const body = { projectId, slot, fileId, moreFileIds, issuedOn, expiresOn };
    await api('POST /uploaddocumentdata', { body, ifMatch: etag });
  }

  async #try(): Promise<void> {
    if (this.state.status === 'gathering') return;
    clearTimeout(this.#timer);
    try {
      await this.#deliver();
      await refreshAll();
      await this.update({ pages: [] });
    } catch (error) {
      if (!willPass(error)) return this.update({ status: 'gathering', problem: (error as Error).message });
      this.#timer = setTimeout(() => this.resume(), RETRY_MS);
      await this.update({ status: 'waiting' });
    }
  }

  /** Tries again if it was sent and has not arrived. The state says how that went. */
  resume(): Promise<void> {
    const trying = queue.then(() => this.restored).then(() => this.#try());
    queue = trying;
    return trying;
  }

  async send(details: Pick<Outgoing, 'ownerId' | 'replaces'>): Promise<void> {
    await this.update({ ...details, status: 'sending', progress: 0 });
    await this.resume();
  }
}

const outboxes = new Map<string, Outbox>();

export function outboxOf(projectId: number, slot: SlotName): Outbox {
  const outbox = outboxes.get(`${projectId}/${slot}`) ?? new Outbox(projectId, slot);
  outboxes.set(`${projectId}/${slot}`, outbox);
  return outbox;
}

export async function resumeOutbox(): Promise<void> {
  const waiting = (await device.keys('outbox/')).map((key) => key.split('/'));
  await Promise.all(waiting.map(([, id, slot]) => outboxOf(Number(id), slot as SlotName).resume()));
}
