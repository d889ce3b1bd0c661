import {
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  ScanCommand,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import { afterAll, expect, test } from 'vitest';
import { marshal } from '#functions/platform/item.ts';
import { buildTemplates } from '#infra/build/build.ts';
import { startDynamoDb } from '#infra/local/dynamodb.ts';
import { Template } from '#infra/local/template.ts';
import { MemoryTable } from '#infra/seed/in-process/memory-table.ts';
import { StoredTable } from '#infra/seed/in-process/stored-table.ts';
import { answerFromTable } from '#infra/seed/in-process/table-commands.ts';
import { scratchFolder } from '#tests/support/scratch.ts';

const { client, name: TableName, stop } = await startDynamoDb(scratchFolder(), new Template(await buildTemplates()));
afterAll(stop);

const stored = new StoredTable(client, TableName);
const values = { ':two': 2, ':nine': 9, ':ten': 10, ':b': 'b', ':c': 'c', ':list': 'LIST', ':pk': 'QUERY' };

/** A request with the placeholders that its expressions use. */
function request(input) {
  const used = (pattern) => JSON.stringify(input).match(pattern) ?? [];
  const mapOf = (entries) => (entries.length > 0 ? Object.fromEntries(entries) : undefined);
  const given = mapOf(
    used(/:[a-z]+/g)
      .filter((name) => name in values)
      .map((name) => [name, values[name]]),
  );
  const ExpressionAttributeNames = mapOf(used(/#\w+/g).map((name) => [name, name.slice(1)]));
  return { TableName, ...input, ExpressionAttributeNames, ExpressionAttributeValues: given && marshal(given) };
}

/** Runs `work` in memory and then on the emulator, and expects the same result. */
async function expectAlike(work) {
  const memory = new MemoryTable(stored, []);
  const inMemory = await work((command) => answerFromTable(memory, command));
  expect(inMemory).toEqual(await work((command) => client.send(command)));
}

const Key = marshal({ pk: 'ONE', sk: 'ONE' });
const Item = { ...Key, ...marshal({ n: 9, s: 'bb' }) };

test.each([
  ...['=', '<>', '<', '<=', '>', '>='].flatMap((sign) =>
    ['#n ? :nine', '#n ? :ten', '#s ? :b', '#n ? :b', '#absent ? :two'].map((each) => each.replace('?', sign)),
  ),
  'attribute_exists(#n) AND attribute_not_exists(#absent)',
  'attribute_not_exists(#n) OR #s BETWEEN :b AND :c AND #n = :nine',
  'attribute_not_exists(#n) OR begins_with(#s, :c)',
])('the condition %s holds as in the emulator', (ConditionExpression) =>
  expectAlike(async (send) => {
    await send(new PutItemCommand({ TableName, Item }));
    return send(new DeleteItemCommand(request({ Key, ConditionExpression }))).then(
      () => 'held',
      (error) => error.name,
    );
  }),
);

test.each([
  'SET #s = :c, #other = :two REMOVE #n',
  'SET #s = :b ADD #n :two, #other :ten',
  'SET #n = if_not_exists(#n, :two), #other = if_not_exists(#other, :two)',
])('the update %s works as in the emulator', (UpdateExpression) =>
  expectAlike(async (send) => {
    await send(new PutItemCommand({ TableName, Item }));
    await send(new UpdateItemCommand(request({ Key, UpdateExpression })));
    return (await send(new GetItemCommand({ TableName, Key }))).Item;
  }),
);

test.each([
  { KeyConditionExpression: '#pk = :pk AND #sk >= :b', Limit: 2 },
  { KeyConditionExpression: '#pk = :pk', FilterExpression: '#n > :two', ScanIndexForward: false, Limit: 2 },
  { IndexName: 'byList', KeyConditionExpression: '#listPk = :list', Limit: 2 },
])('the query %j gives the pages that the emulator does', (query) =>
  expectAlike(async (send) => {
    for (const [n, sk] of ['a', 'ṱ', 'b', 'C', 'bb'].entries()) {
      const listing = n > 1 && { listPk: 'LIST', listSk: String(9 - n) };
      await send(new PutItemCommand({ TableName, Item: marshal({ pk: 'QUERY', sk, n, data: '{}', ...listing }) }));
    }
    const pages = [];
    let ExclusiveStartKey: object | undefined;
    do {
      const page = await send(new QueryCommand({ ...request(query), ExclusiveStartKey }));
      pages.push(page.Items);
      ExclusiveStartKey = page.LastEvaluatedKey;
    } while (ExclusiveStartKey);
    return pages;
  }),
);

test.each([
  [new ScanCommand({ TableName }), 'the command that sends'],
  [new GetItemCommand(request({ Key, ProjectionExpression: '#n' })), 'ProjectionExpression'],
  [new PutItemCommand({ TableName, Item, ReturnValues: 'ALL_OLD' }), 'ReturnValues: "ALL_OLD"'],
  [new PutItemCommand(request({ Item, ConditionExpression: 'NOT #n = :two' })), 'the condition "NOT #n = :two"'],
  [new UpdateItemCommand(request({ Key, UpdateExpression: 'REMOVE #s.#n' })), '"#s.#n"'],
  [new UpdateItemCommand(request({ Key, UpdateExpression: 'SET #n = #n + :two' })), 'the update "SET #n = #n + :two"'],
  [new QueryCommand(request({ IndexName: 'byNothing', KeyConditionExpression: '#pk = :pk' })), 'the index byNothing'],
])('what it cannot answer is refused by name: %#', async (command, what) => {
  await expect(answerFromTable(new MemoryTable(stored, []), command)).rejects.toThrow(`does not support ${what}`);
});

test('a change that the fund made during a seeding is noticed before it is overwritten', async () => {
  const key = marshal({ pk: 'SHARED', sk: 'SHARED' });
  const count = new UpdateItemCommand(request({ Key: key, UpdateExpression: 'ADD #n :two' }));
  const memory = new MemoryTable(stored);
  await answerFromTable(memory, count);
  await memory.assertUndisturbed();
  await client.send(count);
  await expect(memory.assertUndisturbed()).rejects.toThrow('The fund changed SHARED');
});
