import {
  BatchGetItemCommand,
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

/** The whole range comes as one page, which a caller reads only as far as it needs. */
async function query(table: MemoryTable, input: QueryCommandInput): Promise<Marshalled[]> {
  const { IndexName = '', KeyConditionExpression = '', ExclusiveStartKey, ScanIndexForward } = input;
  const index = isKeyOf(indexes, IndexName) ? IndexName : undefined;
  const sortKey = index ? indexes[index].sk : 'sk';
  const direction = ScanIndexForward === false ? -1 : 1;
  const order = (a: Marshalled, b: Marshalled): number => direction * compareKeys(a[sortKey]?.S, b[sortKey]?.S);
  return (await table.partition(partitionIn(KeyConditionExpression, input), index))
    .filter(conditionOf(KeyConditionExpression, input))
    .filter((item) => !ExclusiveStartKey || order(item, ExclusiveStartKey) > 0)
    .sort(order);
}

/** Answers one of the SDK's commands as DynamoDB would. */
export async function answerFromTable(table: MemoryTable, command: object): Promise<object> {
  const get = (key: Marshalled = {}): Promise<Marshalled | undefined> => table.withItem(key, (item) => item);
  if (command instanceof GetItemCommand) return { Item: await get(command.input.Key) };
  if (command instanceof QueryCommand) return { Items: await query(table, command.input) };
  if (command instanceof BatchGetItemCommand) {
    const { name } = table.stored;
    const items = await Promise.all(command.input.RequestItems?.[name]?.Keys?.map((key) => get(key)) ?? []);
    return { Responses: { [name]: items.filter((item) => item !== undefined) } };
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
  throw new Error("The seeder's table was sent a command that it does not know.");
}
