import {
  BatchWriteItemCommand,
  type DynamoDBClient,
  paginateQuery,
  ScanCommand,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import { type IndexName, indexes } from '#functions/platform/indexes.ts';
import type { Marshalled } from '#functions/platform/item.ts';

const BATCH_ITEMS = 25;
const FEW_ITEMS = 100;

/** The fund's own table, as the seeder uses it: whole partitions in, and batches out. */
export class StoredTable {
  constructor(
    readonly client: DynamoDBClient,
    readonly name: string,
  ) {}

  /** Every item, if there are only a few. */
  async allIfFew(): Promise<Marshalled[] | undefined> {
    const page = await this.client.send(new ScanCommand({ TableName: this.name, Limit: FEW_ITEMS }));
    return page.LastEvaluatedKey ? undefined : page.Items;
  }

  async partition(pk: string, index?: IndexName): Promise<Marshalled[]> {
    const query = {
      TableName: this.name,
      IndexName: index,
      KeyConditionExpression: `${index ? indexes[index].pk : 'pk'} = :pk`,
      ExpressionAttributeValues: { ':pk': { S: pk } },
    };
    const items: Marshalled[] = [];
    for await (const { Items = [] } of paginateQuery({ client: this.client }, query)) items.push(...Items);
    return items;
  }

  async write(requests: readonly WriteRequest[]): Promise<void> {
    const left = [...requests];
    const writeSome = async (): Promise<void> => {
      while (left.length > 0) {
        const RequestItems = { [this.name]: left.splice(0, BATCH_ITEMS) };
        const { UnprocessedItems } = await this.client.send(new BatchWriteItemCommand({ RequestItems }));
        left.push(...(UnprocessedItems?.[this.name] ?? []));
      }
    };
    await Promise.all([writeSome(), writeSome(), writeSome()]);
  }
}
