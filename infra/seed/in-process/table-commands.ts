import {
  BatchGetItemCommand,
  BatchWriteItemCommand,
  ConditionalCheckFailedException,
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  type QueryCommandInput,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import { indexes } from '#functions/platform/indexes.ts';
import type { Marshalled } from '#functions/platform/item.ts';
import { isKeyOf } from '#shared/lib/objects.ts';
import { compareKeys, conditionOf, type Placeholders, partitionIn, updated } from './expressions.ts';
import type { MemoryTable } from './memory-table.ts';
import { Unsupported } from './unsupported.ts';

const OPTIONS = new Set([
  ...['TableName', 'Key', 'Keys', 'Item', 'RequestItems', 'ConsistentRead'],
  ...['ConditionExpression', 'UpdateExpression', 'ExpressionAttributeNames', 'ExpressionAttributeValues'],
  ...['IndexName', 'KeyConditionExpression', 'FilterExpression', 'ScanIndexForward', 'Limit', 'ExclusiveStartKey'],
]);

function writeIf(
  table: MemoryTable,
  key: Marshalled,
  input: Placeholders & { ConditionExpression?: string },
  change: (item: Marshalled | undefined) => Marshalled | undefined,
): Promise<object> {
  return table.withItem(key, (item) => {
    if (!conditionOf(input.ConditionExpression, input)(item)) {
      throw new ConditionalCheckFailedException({ message: 'The conditional request failed', $metadata: {} });
    }
    const Attributes = change(item);
    table.write(key, Attributes);
    return { Attributes };
  });
}

async function query(table: MemoryTable, input: QueryCommandInput): Promise<object> {
  const { IndexName, KeyConditionExpression = '', ExclusiveStartKey, ScanIndexForward, Limit } = input;
  if (IndexName !== undefined && !isKeyOf(indexes, IndexName)) throw new Unsupported(`the index ${IndexName}`);
  // Entries of an index can share a sort key. The table's own key then keeps their order the same from page to page.
  const sortKeys = IndexName ? [indexes[IndexName].sk, 'pk', 'sk'] : ['sk'];
  const direction = ScanIndexForward === false ? -1 : 1;
  const order = (a: Marshalled, b: Marshalled): number =>
    direction * sortKeys.reduce((found, name) => found || compareKeys(a[name]?.S, b[name]?.S), 0);
  const page = (await table.partition(partitionIn(KeyConditionExpression, input), IndexName))
    .filter(conditionOf(KeyConditionExpression, input))
    .filter((item) => !ExclusiveStartKey || order(item, ExclusiveStartKey) > 0)
    .sort(order)
    .slice(0, Limit);
  const Items = page.filter(conditionOf(input.FilterExpression, input));
  return { Items, Count: Items.length, LastEvaluatedKey: page.length === Limit ? page.at(-1) : undefined };
}

/** An option that is ignored would give a wrong answer quietly. */
function assertSupported(input: object): void {
  for (const [name, value] of Object.entries(input)) {
    const isKnown = name === 'ReturnValues' ? ['NONE', 'UPDATED_NEW', 'ALL_NEW'].includes(value) : OPTIONS.has(name);
    if (value !== undefined && !isKnown) throw new Unsupported(`${name}: ${JSON.stringify(value)}`);
  }
}

/** Answers one of the SDK's commands as DynamoDB would. */
export async function answerFromTable(table: MemoryTable, command: object): Promise<object> {
  assertSupported((command as { input: object }).input);
  const { name } = table.stored;
  const get = (key: Marshalled = {}): Promise<Marshalled | undefined> => table.withItem(key, (item) => item);
  if (command instanceof GetItemCommand) return { Item: await get(command.input.Key) };
  if (command instanceof QueryCommand) return query(table, command.input);
  if (command instanceof BatchGetItemCommand) {
    assertSupported(command.input.RequestItems?.[name] ?? {});
    const items = await Promise.all(command.input.RequestItems?.[name]?.Keys?.map((key) => get(key)) ?? []);
    return { Responses: { [name]: items.filter((item) => item !== undefined) } };
  }
  if (command instanceof BatchWriteItemCommand) {
    for (const { PutRequest, DeleteRequest } of command.input.RequestItems?.[name] ?? []) {
      table.write(PutRequest?.Item ?? DeleteRequest?.Key ?? {}, PutRequest?.Item);
    }
    return {};
  }
  if (command instanceof PutItemCommand) {
    const { Item = {}, ConditionExpression } = command.input;
    if (ConditionExpression) return writeIf(table, Item, command.input, () => Item);
    table.write(Item, Item);
    return {};
  }
  if (command instanceof UpdateItemCommand) {
    const { Key = {}, UpdateExpression = '' } = command.input;
    return writeIf(table, Key, command.input, (item = Key) => updated(item, UpdateExpression, command.input));
  }
  if (command instanceof DeleteItemCommand)
    return writeIf(table, command.input.Key ?? {}, command.input, () => undefined);
  throw new Unsupported(`the command that sends ${JSON.stringify((command as { input: object }).input)}`);
}
