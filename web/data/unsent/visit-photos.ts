import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { linesIn } from '#shared/lib/forms/values.ts';
import { mapValues } from '#shared/lib/objects.ts';
import { shouldRetryLater } from '#web/data/api.ts';
import { uploadFile } from '#web/data/uploads.ts';
import { editableIn, ensureWorkspace } from '#web/data/workspace.ts';
import { draftOf } from './drafts.ts';
import { queueAt, UnsentQueue } from './queue.ts';

/** A photo of a visit that the server doesn't have yet. */
export interface WaitingPhoto {
  file: File;
  status: 'sending' | 'waiting' | 'refused';
  problem?: string;
}

/**
 * Holds one project's photos from when they are taken until their paths are in the vetting draft. They are named by
 * field, such as "sitePhotoOne" or "otherSuppliers.0.supplierPhotoTwo".
 */
export class VisitPhotoQueue extends UnsentQueue<File> {
  readonly #outcomes = new WeakMap<File, Omit<WaitingPhoto, 'file'>>();

  get photos(): Readonly<Record<string, WaitingPhoto>> {
    return mapValues(this.items, (file): WaitingPhoto => ({ file, status: 'waiting', ...this.#outcomes.get(file) }));
  }

  async add(field: string, file: File): Promise<void> {
    this.#outcomes.set(file, { status: 'sending' });
    await this.store({ [field]: file });
    this.sendIn(0);
  }

  refusalOf(field: string): string | undefined {
    return this.photos[field]?.problem;
  }

  protected override onRestored(): void {
    this.sendIn(0);
  }

  #putInDraft(field: string, path: string): void {
    const draft = draftOf(this.projectId, 'vetting');
    const [name = '', line, inner] = field.split('.');
    const lines = linesIn(draft.current(name) as AnyValues[string]);
    draft.set(name, inner ? lines.map((each, at) => (at === Number(line) ? { ...each, [inner]: path } : each)) : path);
  }

  async #upload(field: string, file: File): Promise<void> {
    if (this.#outcomes.get(file)?.status === 'refused') return;
    const editable = editableIn(await ensureWorkspace(this.projectId));
    if (!editable.includes('vetting'))
      throw new Error('The visits were submitted or reassigned before this photo was sent.');
    const { path } = await uploadFile(file);
    // It may have been taken again or removed while it was on its way.
    if (this.items[field] !== file) return;
    this.#putInDraft(field, path);
    await this.discard(field);
  }

  protected async deliver(): Promise<void> {
    if (Object.values(this.photos).every(({ status }) => status === 'refused')) return;
    // A photo goes into its supplier's line, so the draft must be restored first. The draft shows its own failure.
    await draftOf(this.projectId, 'vetting')
      .send()
      .catch(() => undefined);
    await this.deliverEach(
      (field, file) => this.#upload(field, file),
      (_field, file, error) => {
        this.#outcomes.set(
          file,
          shouldRetryLater(error) ? { status: 'waiting' } : { status: 'refused', problem: error.message },
        );
        this.notify();
      },
    );
  }
}

export function visitPhotosOf(projectId: number): VisitPhotoQueue {
  return queueAt({ kind: 'photo', projectId }, VisitPhotoQueue);
}
