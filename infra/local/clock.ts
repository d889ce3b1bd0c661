import { AsyncLocalStorage } from 'node:async_hooks';

interface Offset {
  ms: number;
}

const separate = new AsyncLocalStorage<Offset>();

/** The time that the local stack puts in each event. It runs with the real clock, from wherever it was last set. */
export class Clock {
  readonly #shared: Offset = { ms: 0 };

  get #offset(): Offset {
    return separate.getStore() ?? this.#shared;
  }

  now(): Date {
    return new Date(Date.now() + this.#offset.ms);
  }

  set(instant: string): void {
    this.#offset.ms = Date.parse(instant) - Date.now();
  }

  advance({ days = 0, hours = 0, minutes = 0 }: { days?: number; hours?: number; minutes?: number }): void {
    this.#offset.ms += ((days * 24 + hours) * 60 + minutes) * 60_000;
  }

  reset(): void {
    this.#offset.ms = 0;
  }

  /** Gives `work` a clock of its own, so that the demo's projects can live through different months side by side. */
  separately<Result>(work: () => Promise<Result>): Promise<Result> {
    return separate.run({ ...this.#offset }, work);
  }
}
