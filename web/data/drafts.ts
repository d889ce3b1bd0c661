import type { FormKind } from '#shared/engine/records.ts';
import type { AnyValues } from '#shared/lib/forms/definition.ts';
import { isSame } from '#shared/lib/objects.ts';
import { ApiError, api, hasCode, willPass } from './api.ts';
import { device } from './device.ts';
import { cachedWorkspace, ensureWorkspace, fetchWorkspace, storeWorkspace } from './workspace.ts';

type Value = AnyValues[string];

/** One field that the server doesn't have yet. `base` is what the server had when it was typed over. */
export interface Edit {
  value: Value;
  base: unknown;
  /** What was sent with no reply. If the server has one of these, it came from here. */
  tried?: readonly Value[];
}

export interface DraftState {
  edits: Readonly<Record<string, Edit>>;
  status: 'untouched' | 'saving' | 'saved' | 'waiting' | 'failed';
  error?: Error;
}

const TYPING_PAUSE_MS = 700;
/** Someone who never pauses is still saved this often. */
const LONGEST_UNSENT_MS = 10_000;
const RETRY_MS = 5000;
const MOST_REREADS = 3;
const MOST_TRIES_KEPT = 10;

export function isInConflict({ value, base, tried = [] }: Edit, theirs: unknown): boolean {
  return ![base, value, ...tried].some((known) => isSame(theirs, known));
}

/** A reply is most often lost as the signal goes, so the earliest tries are kept, along with the latest. */
function asTried(edit: Edit): Edit {
  const earlier = (edit.tried ?? []).filter((value) => !isSame(value, edit.value));
  return { ...edit, tried: [...earlier.slice(0, MOST_TRIES_KEPT - 1), edit.value] };
}

/** Each reply holds every form, so saves go one at a time: a late reply would put back another form's old answers. */
let queue: Promise<unknown> = Promise.resolve();

/** Saves one form as it is typed. Edits wait on the device until the server has them, and never overwrite unseen. */
export class DraftSync {
  state: DraftState = { edits: {}, status: 'untouched' };
  readonly #listeners = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsentSince: number | undefined;
  readonly #restored: Promise<void>;

  constructor(
    readonly projectId: number,
    readonly kind: FormKind,
  ) {
    this.#restored = this.#restore();
    addEventListener('online', () => this.#saveIn(0));
  }

  /** Each field has a key of its own, so two tabs don't drop each other's edits. */
  #deviceKey(name = ''): string {
    return `draft/${this.projectId}/${this.kind}/${name}`;
  }

  async #restore(): Promise<void> {
    const kept: Record<string, Edit> = {};
    for (const key of await device.keys(this.#deviceKey())) {
      const edit = await device.get<Edit>(key);
      if (edit) kept[key.slice(this.#deviceKey().length)] = edit;
    }
    if (Object.keys(kept).length === 0) return;
    this.#update({ edits: { ...kept, ...this.state.edits }, status: 'saving' });
    this.#saveIn(0);
  }

  get #saved(): Readonly<Record<string, unknown>> {
    return cachedWorkspace(this.projectId)?.forms[this.kind] ?? {};
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #update(state: Partial<DraftState>): void {
    const before = this.state.edits;
    this.state = { ...this.state, error: undefined, ...state };
    for (const name of Object.keys({ ...before, ...this.state.edits })) {
      const edit = this.state.edits[name];
      if (!edit) device.remove(this.#deviceKey(name));
      else if (edit !== before[name]) device.set(this.#deviceKey(name), edit);
    }
    for (const listener of this.#listeners) listener();
  }

  #saveIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    // The state carries any failure to the screen.
    this.#timer = setTimeout(() => this.flush().catch(() => undefined), milliseconds);
  }

  /** The field as it is on screen. */
  current(name: string): unknown {
    const edit = this.state.edits[name];
    return edit ? edit.value : this.#saved[name];
  }

  set(name: string, value: Value): void {
    const { edits, status } = this.state;
    this.#unsentSince ??= Date.now();
    const edit = { base: this.#saved[name], ...edits[name], value };
    this.#update({ edits: { ...edits, [name]: edit }, status: status === 'waiting' ? status : 'saving' });
    this.#saveIn(Date.now() - this.#unsentSince > LONGEST_UNSENT_MS ? 0 : TYPING_PAUSE_MS);
  }

  /** Settles a field that was also changed somewhere else. */
  resolve(name: string, keep: 'mine' | 'theirs'): void {
    const { [name]: edit, ...others } = this.state.edits;
    const edits = edit && keep === 'mine' ? { ...others, [name]: { ...edit, base: this.#saved[name] } } : others;
    this.#update({ edits, status: Object.keys(edits).length > 0 ? 'saving' : 'saved' });
    this.#saveIn(0);
  }

  async #send(rereads = 0): Promise<void> {
    if (Object.keys(this.state.edits).length === 0) return;
    const { etag } = await ensureWorkspace(this.projectId);
    const sent = Object.entries(this.state.edits)
      .filter(([name, edit]) => !isInConflict(edit, this.#saved[name]))
      .map(([name, edit]) => [name, asTried(edit)] as const);
    if (sent.length === 0) return;
    this.#update({ edits: { ...this.state.edits, ...Object.fromEntries(sent) }, error: this.state.error });
    try {
      const workspace = await api('POST /projects/{id}/forms/{form}', {
        params: { id: this.projectId, form: this.kind },
        body: Object.fromEntries(sent.map(([name, { value }]) => [name, value])),
        ifMatch: etag,
      });
      await storeWorkspace(workspace);
    } catch (error) {
      if (!hasCode(error, 'changed_since_read') || rereads === MOST_REREADS) throw error;
      await fetchWorkspace(this.projectId);
      return this.#send(rereads + 1);
    }
    const edits = { ...this.state.edits };
    for (const [name, edit] of sent) {
      const now = edits[name];
      if (now && now !== edit) edits[name] = { value: now.value, base: this.#saved[name] };
      else delete edits[name];
    }
    this.#update({ edits, status: Object.keys(edits).length > 0 ? 'saving' : 'saved' });
  }

  /** Sends what is waiting. It rejects if that fails, so that nothing is decided on unsaved answers. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#unsentSince = undefined;
    const sending = queue.then(() => this.#restored).then(() => this.#send());
    queue = sending.catch((error: Error) => {
      // The application was removed, so its edits have nowhere to go.
      if (hasCode(error, 'not_found')) this.#update({ edits: {} });
      this.#update({ status: willPass(error) ? 'waiting' : 'failed', error });
      if (willPass(error)) this.#saveIn(RETRY_MS);
    });
    return sending;
  }
}

/** A draft outlives its page, so that moving on never interrupts a save. */
const drafts = new Map<string, DraftSync>();

export function draftOf(projectId: number, kind: FormKind): DraftSync {
  const draft = drafts.get(`${projectId}/${kind}`) ?? new DraftSync(projectId, kind);
  drafts.set(`${projectId}/${kind}`, draft);
  return draft;
}

/** Tries every draft that waits on this device, whether or not its page is open. */
export async function resumeDrafts(): Promise<void> {
  for (const [, id, kind] of (await device.keys('draft/')).map((key) => key.split('/'))) {
    draftOf(Number(id), kind as FormKind);
  }
  await Promise.allSettled([...drafts.values()].map((draft) => draft.flush()));
}

export async function flushDrafts(projectId: number): Promise<void> {
  const editable = cachedWorkspace(projectId)?.editable ?? [];
  for (const draft of drafts.values()) {
    if (draft.projectId !== projectId || !editable.includes(draft.kind)) continue;
    await draft.flush();
    if (Object.keys(draft.state.edits).length === 0) continue;
    throw new ApiError('conflict', 'An answer was also changed somewhere else. Choose which one to keep first.');
  }
}
