import { setTimeout as sleep } from 'node:timers/promises';
import {
  BatchGetItemCommand,
  DeleteItemCommand,
  DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import { clientOptions } from './client-options.ts';
import { setting } from './environment.ts';
import { isNamed, Unavailable } from './errors.ts';
import {
  type Attributes,
  FORMAT,
  type Item,
  type Key,
  type Marshalled,
  marshal,
  marshalKey,
  Placeholders,
  unmarshal,
} from './item.ts';

export const dynamo = new DynamoDBClient(clientOptions(8));

const BATCH_KEYS = 100;
const MOST_FRUITLESS_ROUNDS = 8;

/** The condition that an item does not exist yet. */
export const ABSENT: Attributes = { pk: undefined };

export async function getItem<Data>(key: Key): Promise<Item<Data> | undefined> {
  const { Item } = await dynamo.send(
    new GetItemCommand({ TableName: setting('TABLE_NAME'), Key: marshalKey(key), ConsistentRead: true }),
  );
  return Item && unmarshal<Data>(Item);
}

/** DynamoDB returns only some of a batch that is large or throttled. This carries on for as long as it returns any. */
async function getBatch(keys: Marshalled[], fruitless = 0): Promise<Marshalled[]> {
  if (keys.length === 0) return [];
  if (fruitless === MOST_FRUITLESS_ROUNDS) throw new Unavailable('The database is busy. Try again in a moment.');
  if (fruitless > 0) await sleep(Math.random() * 20 * 2 ** fruitless);
  const table = setting('TABLE_NAME');
  const { Responses, UnprocessedKeys } = await dynamo.send(
    new BatchGetItemCommand({ RequestItems: { [table]: { Keys: keys, ConsistentRead: true } } }),
  );
  const left = UnprocessedKeys?.[table]?.Keys ?? [];
  return [...(Responses?.[table] ?? []), ...(await getBatch(left, left.length < keys.length ? 0 : fruitless + 1))];
}

/** One entry for each key, in the keys' order. */
export async function getItems<Data>(keys: readonly Key[]): Promise<(Item<Data> | undefined)[]> {
  const nameOf = ({ pk, sk }: Key): string => `${pk}\n${sk}`;
  const distinct = [...new Map(keys.map((key) => [nameOf(key), marshalKey(key)])).values()];
  const batches = Array.from({ length: Math.ceil(distinct.length / BATCH_KEYS) }, (_, index) =>
    getBatch(distinct.slice(index * BATCH_KEYS, (index + 1) * BATCH_KEYS)),
  );
  const items = (await Promise.all(batches)).flat().map((stored) => unmarshal<Data>(stored));
  const found = new Map(items.map((item) => [nameOf(item), item]));
  return keys.map((key) => found.get(nameOf(key)));
}

/** The SDK retries a write that timed out, so a failed condition can also mean that the first try succeeded. */
async function conditionHeld(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (isNamed(error, 'ConditionalCheckFailedException')) return false;
    throw error;
  }
}

/** Replaces the whole item, if it has the attributes in `when`. */
export function putItem(key: Key, data: unknown, attributes: Attributes = {}, when?: Attributes): Promise<boolean> {
  const placeholders = new Placeholders();
  const command = new PutItemCommand({
    TableName: setting('TABLE_NAME'),
    Item: marshal({ ...attributes, pk: key.pk, sk: key.sk, format: FORMAT, data: JSON.stringify(data) }),
    ConditionExpression: placeholders.condition(when),
    ...placeholders.used,
  });
  return conditionHeld(dynamo.send(command));
}

/** Sets these attributes and removes the undefined ones, if the item has the attributes in `when`. */
export function updateItem(key: Key, changes: Attributes, when?: Attributes): Promise<boolean> {
  const placeholders = new Placeholders();
  const entries = Object.entries<Attributes[string]>({ format: FORMAT, ...changes });
  const sets = entries.flatMap(([name, value]) =>
    value === undefined ? [] : [`${placeholders.name(name)} = ${placeholders.value(value)}`],
  );
  const removals = entries.filter(([, value]) => value === undefined).map(([name]) => placeholders.name(name));
  const command = new UpdateItemCommand({
    TableName: setting('TABLE_NAME'),
    Key: marshalKey(key),
    UpdateExpression: `SET ${sets.join(', ')}${removals.length > 0 ? ` REMOVE ${removals.join(', ')}` : ''}`,
    ConditionExpression: placeholders.condition(when),
    ...placeholders.used,
  });
  return conditionHeld(dynamo.send(command));
}

export function deleteItem(key: Key, when?: Attributes): Promise<boolean> {
  const placeholders = new Placeholders();
  const command = new DeleteItemCommand({
    TableName: setting('TABLE_NAME'),
    Key: marshalKey(key),
    ConditionExpression: placeholders.condition(when),
    ...placeholders.used,
  });
  return conditionHeld(dynamo.send(command));
}

const counterKey = (counter: string): Key => ({ pk: `COUNTER#${counter}`, sk: 'COUNTER' });

/** The highest number that a counter has given, or 0. */
export async function lastId(counter: string): Promise<number> {
  return Number((await getItem(counterKey(counter)))?.attributes.last ?? 0);
}

/** The next number of a counter. A repeated call can leave a gap, but never gives a number twice. */
export async function nextId(counter: string): Promise<number> {
  const { Attributes } = await dynamo.send(
    new UpdateItemCommand({
      TableName: setting('TABLE_NAME'),
      Key: marshalKey(counterKey(counter)),
      UpdateExpression: 'SET #format = :format ADD #last :one',
      ExpressionAttributeNames: { '#format': 'format', '#last': 'last' },
      ExpressionAttributeValues: marshal({ ':format': FORMAT, ':one': 1 }),
      ReturnValues: 'UPDATED_NEW',
    }),
  );
  return Number(Attributes?.last?.N);
}
