import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { linesIn } from '#shared/lib/forms/values.ts';
import { willPass } from './api.ts';
import { device } from './device.ts';
import { draftOf } from './drafts.ts';
import { uploadFile } from './uploads.ts';
import { ensureWorkspace } from './workspace.ts';

/** A photo of a visit that the fund doesn't have yet. */
export interface WaitingPhoto {
  file: File;
  status: 'sending' | 'waiting' | 'refused';
  problem?: string;
}

const PREFIX = 'photo/';
const RETRY_MS = 10_000;

/** Holds one project's photos on the device, from when they are taken until their paths are in the vetting draft. */
export class VisitPhotos {
  /** By field, such as "sitePhotoOne" or "otherSuppliers.0.supplierPhotoTwo". */
  state: Readonly<Record<string, WaitingPhoto>> = {};
  readonly #listeners = new Set<() => void>();
  #queue: Promise<unknown>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly projectId: number) {
    this.#queue = this.#restore();
    addEventListener('online', () => this.send());
    this.send();
  }

  #deviceKey(field = ''): string {
    return `${PREFIX}${this.projectId}/${field}`;
  }

  async #restore(): Promise<void> {
    for (const key of await device.keys(this.#deviceKey())) {
      const field = key.slice(this.#deviceKey().length);
      const file = await device.get<File>(key);
      if (file && !this.state[field]) this.#show(field, { file, status: 'waiting' });
    }
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #show(field: string, photo: WaitingPhoto | undefined): void {
    const { [field]: _replaced, ...others } = this.state;
    this.state = photo ? { ...others, [field]: photo } : others;
    for (const listener of this.#listeners) listener();
  }

  async add(field: string, file: File): Promise<void> {
    this.#show(field, { file, status: 'sending' });
    await device.set(this.#deviceKey(field), file);
    await this.send();
  }

  remove(field: string): Promise<void> {
    this.#show(field, undefined);
    return device.remove(this.#deviceKey(field));
  }

  #putInDraft(field: string, path: string): void {
    const draft = draftOf(this.projectId, 'vetting');
    const [name = '', line, inner] = field.split('.');
    const lines = linesIn(draft.current(name) as AnyValues[string]);
    draft.set(name, inner ? lines.map((each, at) => (at === Number(line) ? { ...each, [inner]: path } : each)) : path);
  }

  async #deliver(field: string, file: File): Promise<void> {
    const isCurrent = (): boolean => this.state[field]?.file === file;
    try {
      const { editable } = await ensureWorkspace(this.projectId);
      if (!editable.includes('vetting')) throw new Error('The visits were submitted before this photo was sent.');
      const { path } = await uploadFile(file);
      // It may have been taken again or removed while it was on its way.
      if (!isCurrent()) return;
      this.#putInDraft(field, path);
      await this.remove(field);
    } catch (error) {
      if (!isCurrent()) return;
      this.#show(
        field,
        willPass(error) ? { file, status: 'waiting' } : { file, status: 'refused', problem: (error as Error).message },
      );
    }
  }

  async #deliverAll(): Promise<void> {
    clearTimeout(this.#timer);
    const unsent = Object.entries(this.state).filter(([, { status }]) => status !== 'refused');
    if (unsent.length === 0) return;
    // A supplier's line must be back from the device before its photo goes into it. The draft reports its own failure.
    await draftOf(this.projectId, 'vetting')
      .flush()
      .catch(() => undefined);
    for (const [field, { file }] of unsent) await this.#deliver(field, file);
    const isWaiting = Object.values(this.state).some(({ status }) => status === 'waiting');
    if (isWaiting) this.#timer = setTimeout(() => this.send(), RETRY_MS);
  }

  /** Tries each photo in turn. The state says how that went. */
  send(): Promise<void> {
    const sending = this.#queue.then(() => this.#deliverAll());
    this.#queue = sending;
    return sending;
  }
}

const byProject = new Map<number, VisitPhotos>();

export function visitPhotosOf(projectId: number): VisitPhotos {
  const photos = byProject.get(projectId) ?? new VisitPhotos(projectId);
  byProject.set(projectId, photos);
  return photos;
}

/** Tries every photo that waits on this device, whether or not its page is open. */
export async function resumeVisitPhotos(): Promise<void> {
  const ids = new Set((await device.keys(PREFIX)).map((key) => Number(key.split('/')[1])));
  await Promise.all([...ids].map((id) => visitPhotosOf(id).send()));
}
