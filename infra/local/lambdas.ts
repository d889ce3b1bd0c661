import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { mapValues } from '#shared/lib/objects.ts';
import type { Template } from './template.ts';

interface FunctionProperties {
  Handler: string;
  Runtime: string;
  Timeout: number;
  Environment?: { Variables: Record<string, string> };
}

interface Waiting {
  resolve: (json: string) => void;
  reject: (error: Error) => void;
}

export interface LambdaOptions {
  bundles: string;
  /** Turns the value of a setting in the template into its local value. */
  localise: (value: string, name: string) => string;
  /** What AWS itself gives every Lambda: credentials, a region and endpoints. */
  platform: Record<string, string>;
  onLog: (line: string) => void;
}

/** One Lambda: its real bundle in a thread of its own, with only the settings that its template gives it. */
class LocalLambda {
  #worker: Worker | undefined;
  #lastId = 0;
  readonly #waiting = new Map<number, Waiting>();

  constructor(
    readonly name: string,
    readonly properties: FunctionProperties,
    readonly options: LambdaOptions,
  ) {}

  start(): Worker {
    if (this.#worker) return this.#worker;
    const { name, properties, options } = this;
    const settings = mapValues(properties.Environment?.Variables ?? {}, options.localise);
    const worker = new Worker(new URL('./lambda-worker.js', import.meta.url), {
      workerData: { name, bundle: join(options.bundles, name, `${name}.mjs`), timeoutMs: properties.Timeout * 1000 },
      env: { ...options.platform, AWS_SDK_UA_APP_ID: name, ...settings },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
      stdout: true,
      stderr: true,
    });
    for (const input of [worker.stdout, worker.stderr]) createInterface({ input }).on('line', options.onLog);
    worker.on('message', ({ id, json, error }: { id: number; json: string; error?: string }) => {
      if (error === undefined) this.#waiting.get(id)?.resolve(json);
      else this.#waiting.get(id)?.reject(new Error(error));
    });
    worker.on('error', (error) => options.onLog(JSON.stringify({ level: 'ERROR', name, message: error.stack })));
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

export class LocalLambdas {
  readonly #byName = new Map<string, LocalLambda>();
  #isStopped = false;

  constructor(template: Template, options: LambdaOptions) {
    for (const { id, properties } of template.all<FunctionProperties>('AWS::Lambda::Function')) {
      const name = properties.Handler.replace('.handler', '');
      // CDK adds Lambdas of its own, whose handler is always `index`.
      if (name === 'index') continue;
      const lambda = new LocalLambda(name, properties, options);
      this.#byName.set(name, lambda).set(id, lambda);
    }
  }

  #find(nameOrArn: string): LocalLambda {
    const lambda = this.#byName.get(nameOrArn.split(':').at(-1) ?? '');
    if (!lambda || this.#isStopped) throw new Error(`The Lambda ${nameOrArn} is not running.`);
    return lambda;
  }

  /** Loads these now. Any other is loaded by its first call. */
  warm(...names: string[]): void {
    for (const name of names) this.#find(name).start();
  }

  async invoke<Result>(nameOrArn: string, event: unknown): Promise<Result> {
    return JSON.parse(await this.#find(nameOrArn).invoke(event));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...new Set(this.#byName.values())].map((lambda) => lambda.stop()));
  }
}
