import { AsyncLocalStorage } from 'node:async_hooks';
import type { LambdaName } from '#infra/cdk/lambdas.ts';

export interface ApiRequest {
  key: string;
  params?: Readonly<Record<string, string | number>>;
  query: URLSearchParams;
  headers: [string, string][];
  body?: BodyInit;
}

/** What stands in for the gateway, the Lambdas and the workflow while the seeder is at work. */
export interface Seeding {
  answer: (request: ApiRequest) => Promise<Response>;
  invoke: <Result>(lambda: LambdaName, event: unknown) => Promise<Result>;
  settled: (projectId: number) => Promise<void>;
}

const seedings = new AsyncLocalStorage<Seeding>();

export function currentSeeding(): Seeding | undefined {
  return seedings.getStore();
}

/** Everything that `work` calls sees this seeding, so a journey's steps need not know how they are carried out. */
export function during<Result>(seeding: Seeding, work: () => Promise<Result>): Promise<Result> {
  return seedings.run(seeding, work);
}
