import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';

/** Everything that a thread starts with, so a thread can be reused wherever the setup is equal. */
export interface ThreadSetup {
  name: string;
  bundle: string;
  timeoutMs: number;
  env: Record<string, string>;
}

interface Waiting {
  resolve: (json: string) => void;
  reject: (error: Error) => void;
}

/** One Lambda: its real bundle in a thread of its own, which is started by the first call and again after a crash. */
export class LambdaThread {
  onLog: (line: string) => void = () => undefined;
  #worker: Worker | undefined;
  #lastId = 0;
  readonly #waiting = new Map<number, Waiting>();

  constructor(readonly setup: ThreadSetup) {}

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const { env, ...workerData } = this.setup;
    const { name } = workerData;
    const worker = new Worker(new URL('./lambda-worker.js', import.meta.url), {
      workerData,
      env,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
      stdout: true,
      stderr: true,
    });
    for (const input of [worker.stdout, worker.stderr]) {
      createInterface({ input }).on('line', (line) => this.onLog(line));
    }
    worker.on('message', ({ id, json, error }: { id: number; json: string; error?: string }) => {
      if (error === undefined) this.#waiting.get(id)?.resolve(json);
      else this.#waiting.get(id)?.reject(new Error(error));
    });
    worker.on('error', (error) => this.onLog(JSON.stringify({ level: 'ERROR', name, message: error.stack })));
    worker.on('exit', () => {
      this.#worker = undefined;
      for (const { reject } of this.#waiting.values()) reject(new Error(`The ${name} Lambda stopped.`));
    });
    this.#worker = worker;
    return worker;
  }

  async invoke(event: unknown): Promise<string> {
    const id = ++this.#lastId;
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.start().postMessage({ id, event });
      });
    } finally {
      this.#waiting.delete(id);
    }
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }
}

/** Where a stack gets its threads, and where they go when it stops. */
export interface ThreadSource {
  take: (setup: ThreadSetup) => LambdaThread;
  release: (thread: LambdaThread) => Promise<void>;
}

export const freshThreads: ThreadSource = {
  take: (setup) => new LambdaThread(setup),
  release: (thread) => thread.stop(),
};
