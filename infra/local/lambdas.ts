import { join } from 'node:path';
import { mapValues } from '#shared/lib/objects.ts';
import type { LambdaThread, ThreadSource } from './lambda-thread.ts';
import type { Template } from './template.ts';

interface FunctionProperties {
  Handler: string;
  Runtime: string;
  Timeout: number;
  Environment?: { Variables: Record<string, string> };
}

const LONGEST_TIMEOUT_MS = 900_000;

export interface LambdaOptions {
  bundles: string;
  /** Turns the value of a setting in the template into its local value. */
  localise: (value: string, name: string) => string;
  /** What AWS itself gives every Lambda: credentials, a region and endpoints. */
  platform: Record<string, string>;
  threads: ThreadSource;
  onLog: (line: string) => void;
}

/** The template's Lambdas, each with only the settings that the template gives it. */
export class LocalLambdas {
  readonly #byName = new Map<string, LambdaThread>();
  #isStopped = false;

  constructor(
    template: Template,
    readonly options: LambdaOptions,
  ) {
    for (const { id, properties } of template.all<FunctionProperties>('AWS::Lambda::Function')) {
      const name = properties.Handler.replace('.handler', '');
      // CDK adds Lambdas of its own, whose handler is always `index`.
      if (name === 'index') continue;
      const settings = mapValues(properties.Environment?.Variables ?? {}, options.localise);
      const lambda = options.threads.take({
        name,
        bundle: join(options.bundles, name, `${name}.mjs`),
        timeoutMs: properties.Timeout * 1000,
        env: { ...options.platform, AWS_SDK_UA_APP_ID: name, ...settings },
      });
      lambda.onLog = options.onLog;
      this.#byName.set(name, lambda).set(id, lambda);
    }
  }

  #find(nameOrArn: string): LambdaThread {
    const lambda = this.#byName.get(nameOrArn.split(':').at(-1) ?? '');
    if (!lambda || this.#isStopped) throw new Error(`The Lambda ${nameOrArn} is not running.`);
    return lambda;
  }

  /** Adds a bundle that the template lacks, such as the seeder's. It has every Lambda's settings, and no Lambda's name. */
  add(name: string, bundles: string, settings: Record<string, string>): void {
    if (this.#byName.has(name)) return;
    const given = [...this.#byName.values()].map(({ setup }) => setup.env);
    const env = Object.assign({}, ...given, { AWS_SDK_UA_APP_ID: '' }, settings);
    const bundle = join(bundles, name, `${name}.mjs`);
    const thread = this.options.threads.take({ name, bundle, timeoutMs: LONGEST_TIMEOUT_MS, env });
    thread.onLog = this.options.onLog;
    this.#byName.set(name, thread);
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
    await Promise.all([...new Set(this.#byName.values())].map((lambda) => this.options.threads.release(lambda)));
  }
}
