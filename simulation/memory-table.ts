import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { dynamoStore } from '../home/storage/dynamo-store.ts';
import type { DynamoDatabase } from '../home/storage/open-dynamo.ts';
import { tableDefinition } from '../lambda/store/create-table.ts';

const TABLE_NAME = 'snapwar';
const MAX_ITEM_BYTES = 400 * 1024;

type Callback = (error?: Failure | null, value?: unknown) => void;
type Range = Partial<Record<'gt' | 'gte' | 'lt' | 'lte', string>> & { reverse?: boolean; limit: number };
interface Failure {
  body?: { __type: string; message?: string };
}

/** Runs a write to an index, at once or later. */
type Schedule = (write: () => void) => void;

const require = createRequire(import.meta.url);
const { checkTypes, checkValidations } = require('dynalite/validations');
const operations = new Map(
  ['getItem', 'putItem', 'updateItem', 'deleteItem', 'query', 'scan', 'batchGetItem', 'batchWriteItem'].map(
    (name) => [
      `${name}Command`.toLowerCase(),
      { ...require(`dynalite/validations/${name}`), run: require(`dynalite/actions/${name}`) },
    ],
  ),
);

/**
 * dynalite's own checks and evaluation of every request, without the SDK, HTTP and LevelDB around them, which
 * cost many times as much. It has no endpoint.
 */
export function memoryTable(scheduleIndexWrite: Schedule): DynamoDatabase {
  const definition = tableDefinition(TABLE_NAME);
  const items = keyValueStore((write) => write());
  const indexes = new Map(
    definition.GlobalSecondaryIndexes?.map(({ IndexName }) => [IndexName, keyValueStore(scheduleIndexWrite)]),
  );
  const store = {
    options: { maxItemSize: MAX_ITEM_BYTES },
    getTable: (_name: string, done: Callback) => done(null, definition),
    getItemDb: () => items,
    getIndexDb: (_type: string, _table: string, name: string) => indexes.get(name),
  };

  function send(command: { input: object }): Promise<unknown> {
    const { types, custom, run } = operations.get(command.constructor.name.toLowerCase());
    return new Promise((resolve, reject) => {
      const request = checkTypes(withBinaries(command.input, toBase64), types);
      checkValidations(request, types, custom, store);
      run(store, request, (error: Failure, output: object) => (error ? reject(error) : resolve(output)));
    }).then(
      (output) => withBinaries(output, fromBase64),
      (error: Failure) => Promise.reject(asSdkError(error)),
    );
  }

  // The SDK's paginators insist on its own class.
  const client = Object.assign(Object.create(DynamoDBClient.prototype), { send });
  return {
    ...dynamoStore(client, TABLE_NAME),
    client,
    tableName: TABLE_NAME,
    name: 'dynalite',
    close: async () => {},
  };
}

/** What dynalite asks of LevelDB. Every call but a stream ends at once, so a lock has nothing to keep out. */
function keyValueStore(schedule: Schedule): object {
  const values = new Map<string, string>();
  return {
    lock: (_key: string, work: (release: (done: Callback) => Callback) => void) => work((done) => done),
    get(key: string, done: Callback) {
      const json = values.get(key);
      done(null, json && JSON.parse(json));
    },
    put(key: string, value: object, done: Callback) {
      const json = JSON.stringify(value);
      schedule(() => values.set(key, json));
      done();
    },
    del(key: string, done: Callback) {
      schedule(() => values.delete(key));
      done();
    },
    createValueStream({ gt = '', gte = '', lt = '\uffff', lte = '\uffff', reverse, limit }: Range) {
      const keys = [...values.keys()]
        .filter((key) => key > gt && key >= gte && key < lt && key <= lte)
        .sort();
      if (reverse) keys.reverse();
      const page = limit < 0 ? keys : keys.slice(0, limit);
      return Readable.from(page.map((key) => JSON.parse(values.get(key) as string)));
    },
  };
}

/** A deep copy, in which the value of each binary attribute is converted. */
function withBinaries(value: unknown, convert: (binary: never) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => withBinaries(entry, convert));
  const copy: Record<string, unknown> = {};
  for (const [key, entry] of Object.entries(value)) {
    if (entry !== undefined) copy[key] = key === 'B' ? convert(entry as never) : withBinaries(entry, convert);
  }
  return copy;
}

function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('base64');
}

function fromBase64(text: string): Uint8Array {
  return new Uint8Array(Buffer.from(text, 'base64'));
}

function asSdkError(failure: Failure): unknown {
  if (!failure.body) return failure;
  return Object.assign(new Error(failure.body.message), { name: failure.body.__type.split('#')[1] });
}
