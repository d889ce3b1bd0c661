import { DeleteItemCommand, paginateScan } from '@aws-sdk/client-dynamodb';
import { marshalKey } from '#functions/platform/item.ts';
import { progressKey } from '#functions/store/migrations/progress.ts';
import { runToEnd } from '#infra/cli/migrate.ts';
import type { TestFund } from './fund.ts';

/** Runs every migration that is due through the real Lambda, at the fund's clock, and waits for the workflow. */
export async function migrate({ stack }: TestFund): Promise<void> {
  const invoke = (event) => stack.lambdas.invoke('migrate', { ...event, now: stack.clock.now().toISOString() });
  await runToEnd(invoke, () => undefined);
  await stack.workflow.idle();
}

/** Makes every migration due again, as after a crash that saved no checkpoint. */
export async function forgetMigrations({ stack: { table } }: TestFund): Promise<void> {
  await table.client.send(new DeleteItemCommand({ TableName: table.name, Key: marshalKey(progressKey) }));
}

/** Every item of the table as DynamoDB holds it, by "PK SK". */
export async function tableOf({ stack: { table } }: TestFund) {
  const items = {};
  for await (const { Items = [] } of paginateScan({ client: table.client }, { TableName: table.name })) {
    for (const item of Items) items[`${item.pk.S} ${item.sk.S}`] = item;
  }
  return items;
}
