import { setMaxListeners } from 'node:events';
import {
  type AttributeValue,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  type PutItemCommandInput,
  QueryCommand,
  type QueryCommandInput,
  UpdateItemCommand,
  type UpdateItemCommandInput,
} from '@aws-sdk/client-dynamodb';
import type { Clock } from '../referee/clock.ts';

export type Item = Record<string, AttributeValue>;
export type Key = Record<'pk' | 'sk', { S: string }>;

export interface Database {
  /** Made with `maxAttempts: 1`: the SDK's own retries sleep past any deadline. */
  client: Pick<DynamoDBClient, 'send'>;
  tableName: string;
}

/** The calls that the stores make, on one table and within one deadline. */
export interface Dynamo {
  get(key: Key): Promise<Item | null>;
  /** `false` if the condition failed. */
  put(input: Omit<PutItemCommandInput, 'TableName'>): Promise<boolean>;
  /** The attributes asked for, or `null` if the condition failed. */
  update(input: Omit<UpdateItemCommandInput, 'TableName'>): Promise<Item | null>;
  /** All pages, unless there is a `Limit`. */
  query(input: Omit<QueryCommandInput, 'TableName'>): Promise<Item[]>;
  /** Compared here, because DynamoDB removes expired items days late. */
  isLive(item: Item | null): item is Item;
}

export function dynamo(
  { client, tableName: TableName }: Database,
  clock: Clock,
  abortSignal: AbortSignal,
): Dynamo {
  // Calls made together each listen for the deadline, and Node would take more than ten for a leak.
  setMaxListeners(0, abortSignal);
  const options = { abortSignal };

  async function query(input: Omit<QueryCommandInput, 'TableName'>): Promise<Item[]> {
    const page = await twice(() => client.send(new QueryCommand({ TableName, ...input }), options));
    const more = page.LastEvaluatedKey && !input.Limit;
    return [
      ...(page.Items ?? []),
      ...(more ? await query({ ...input, ExclusiveStartKey: page.LastEvaluatedKey }) : []),
    ];
  }

  /** A connection kept from an earlier invocation is often dead. Every write here is safe to repeat. */
  async function twice<T>(call: () => Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      if (abortSignal.aborted || isConditionFailure(error)) throw error;
      return call();
    }
  }

  async function conditionally<T>(call: () => Promise<T>): Promise<T | null> {
    try {
      return await twice(call);
    } catch (error) {
      if (isConditionFailure(error)) return null;
      throw error;
    }
  }

  return {
    query,
    async get(Key) {
      const get = { TableName, Key, ConsistentRead: true };
      return (await twice(() => client.send(new GetItemCommand(get), options))).Item ?? null;
    },
    async put(input) {
      return (
        (await conditionally(() => client.send(new PutItemCommand({ TableName, ...input }), options))) !==
        null
      );
    },
    async update(input) {
      const output = await conditionally(() =>
        client.send(new UpdateItemCommand({ TableName, ...input }), options),
      );
      return output && (output.Attributes ?? {});
    },
    isLive: (item): item is Item => item !== null && !(Number(item.expires?.N) * 1000 <= clock.now()),
  };
}

export function isConditionFailure(error: unknown): boolean {
  return (error as Error).name === 'ConditionalCheckFailedException';
}
