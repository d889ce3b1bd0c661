import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SESv2Client } from '@aws-sdk/client-sesv2';
import { SFNClient, type StartExecutionCommand } from '@aws-sdk/client-sfn';
import type { Context } from 'aws-lambda';
import { setting } from '#functions/platform/environment.ts';
import { s3 } from '#functions/platform/s3.ts';
import { dynamo } from '#functions/platform/table.ts';
import type { LambdaName } from '#infra/cdk/lambdas.ts';
import { answerFromBuckets } from './bucket-commands.ts';
import { MemoryTable } from './memory-table.ts';
import { StoredTable } from './stored-table.ts';
import { answerFromTable } from './table-commands.ts';

/** The seeder's thread: every Lambda's real handler, with the SDK's clients answered here and not over HTTP. */

export interface Execution {
  name: string;
  input: string;
}

/** A thread can outlive a fund, so each seeding says where its own is. */
interface Fund {
  tableUrl: string;
  bucketsFolder: string;
  sendsMail: boolean;
}

export type Order =
  | ({ kind: 'begin' } & Fund)
  | { kind: 'invoke'; lambda: LambdaName; event: unknown }
  | { kind: 'assertUndisturbed' | 'flush' };

export interface Invoked<Result> {
  result: Result;
  /** The executions that have been asked for since the last reply. The caller runs them. */
  started: Execution[];
}

const entryPoints: Record<LambdaName, () => Promise<{ handler: (event: never, context: Context) => unknown }>> = {
  accounts: () => import('#functions/lambdas/accounts.ts'),
  audit: () => import('#functions/lambdas/audit.ts'),
  checks: () => import('#functions/lambdas/checks.ts'),
  erasure: () => import('#functions/lambdas/erasure.ts'),
  files: () => import('#functions/lambdas/files.ts'),
  meta: () => import('#functions/lambdas/meta.ts'),
  migrate: () => import('#functions/lambdas/migrate.ts'),
  money: () => import('#functions/lambdas/money.ts'),
  operator: () => import('#functions/lambdas/operator.ts'),
  packs: () => import('#functions/lambdas/packs.ts'),
  pdfs: () => import('#functions/lambdas/pdfs.ts'),
  projects: () => import('#functions/lambdas/projects.ts'),
  statements: () => import('#functions/lambdas/statements.ts'),
  sweep: () => import('#functions/lambdas/sweep.ts'),
  workflow: () => import('#functions/lambdas/workflow.ts'),
};

const loaded: Partial<Record<LambdaName, ReturnType<(typeof entryPoints)[LambdaName]>>> = {};
const sendMail = SESv2Client.prototype.send;
const started: Execution[] = [];
let current: MemoryTable | undefined;

function answerWith<Command>(client: object, answer: (command: Command) => unknown): void {
  Object.assign(client, { send: async (command: Command) => answer(command) });
}

async function begin({ tableUrl, bucketsFolder, sendsMail }: Fund): Promise<void> {
  current?.stored.client.destroy();
  const stored = new StoredTable(new DynamoDBClient({ endpoint: tableUrl }), setting('TABLE_NAME'));
  const table = new MemoryTable(stored, await stored.allIfFew());
  current = table;
  answerWith(dynamo, (command: object) => answerFromTable(table, command));
  answerWith(s3, (command: object) => answerFromBuckets(bucketsFolder, command));
  answerWith(SFNClient.prototype, ({ input: { name = '', input = '' } }: StartExecutionCommand) =>
    started.push({ name, input }),
  );
  Object.assign(SESv2Client.prototype, { send: sendsMail ? sendMail : async () => ({}) });
}

async function invoke(lambda: LambdaName, event: unknown, context: Context): Promise<Invoked<unknown>> {
  loaded[lambda] ??= entryPoints[lambda]();
  const result = await (await loaded[lambda]).handler(event as never, context);
  return { result, started: started.splice(0) };
}

export async function handler(order: Order, context: Context): Promise<unknown> {
  if (order.kind === 'begin') return begin(order);
  if (order.kind === 'invoke') return invoke(order.lambda, order.event, context);
  return current?.[order.kind]();
}
