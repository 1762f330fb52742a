import type { Condition, Database, Item, Key, Table } from '../../lambda/store/table.ts';

/** The bot's table, with the further calls that upkeep and the operator's commands need. */
export interface Store extends Table, Database {
  /** How many writes are best made together. */
  writesAtOnce: number;
  /** The items, a page at a time. With a `prefix`, those of one partition are next to each other. */
  scan(options?: ScanOptions): AsyncIterable<Item[]>;
  /** Those that exist, in any order. No key may be given twice. */
  getMany(keys: Key[]): Promise<Item[]>;
  /** `false` if the condition failed. */
  remove(key: Key, condition?: Condition): Promise<boolean>;
  bytes(): Promise<number>;
  /** Only a database whose indexes are ours to look after has this. */
  indexes?: {
    /** Checking `all` holds up every other call until it is done. The index of `keys` is checked a page at a time. */
    areSound(depth: 'all' | 'keys'): Promise<boolean>;
    rebuild(): Promise<void>;
  };
  close(): Promise<void>;
}

export interface ScanOptions {
  /** Only the items whose partition key starts with this. It is given alone. */
  prefix?: string;
  /** Only the items with this sort key. */
  sk?: string;
  /** Only the items that have expired by then, in seconds since 1970. */
  expiredBy?: number;
  /** From 0 to 1. */
  onProgress?(done: number): void;
}

export async function* eachItem(store: Store, options?: ScanOptions): AsyncGenerator<Item> {
  for await (const items of store.scan(options)) yield* items;
}
