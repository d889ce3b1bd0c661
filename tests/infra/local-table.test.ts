import { PutItemCommand, QueryCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildTemplates } from '#infra/build/build.ts';
import { startDynamoDb } from '#infra/local/dynamodb.ts';
import { requireAsEmulator } from '#infra/local/leveldb.ts';
import { Template } from '#infra/local/template.ts';
import { scratchFolder } from '#tests/support/scratch.ts';

test('a Query or a Scan closes its LevelDB iterator, whether it reads to the end or stops at its limit', async () => {
  const { client, name: TableName, stop } = await startDynamoDb(scratchFolder(), new Template(await buildTemplates()));
  onTestFinished(stop);
  for (let number = 0; number < 50; number++) {
    await client.send(new PutItemCommand({ TableName, Item: { pk: { S: 'full' }, sk: { S: String(number) } } }));
  }
  const query = (pk: string, Limit?: number) =>
    client.send(
      new QueryCommand({
        TableName,
        KeyConditionExpression: 'pk = :pk',
        ExpressionAttributeValues: { ':pk': { S: pk } },
        Limit,
      }),
    );

  const opened = vi.spyOn(requireAsEmulator('level').Level.prototype, 'values');
  const pages = [
    await query('full'),
    await query('full', 2),
    await query('empty'),
    await client.send(new ScanCommand({ TableName, Limit: 3 })),
  ];
  expect(pages.map(({ Count }) => Count)).toEqual([50, 2, 0, 3]);

  expect(opened.mock.results).toHaveLength(pages.length);
  for (const { value: iterator } of opened.mock.results) {
    await expect(iterator.next()).rejects.toMatchObject({ code: 'LEVEL_ITERATOR_NOT_OPEN' });
  }
});
