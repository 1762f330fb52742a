import type { Condition, Database, Item, Key, Table } from '../../lambda/store/table.ts';

/** The bot's table, with the further calls that upkeep and the operator's commands need. */
export interface Store extends Table, Database {
  /** How many writes are best made together. */
  writesAtOnce: number;
  /** The items, a page at a time. Those of one partition are next to each other. */
  scan(options?: ScanOptions): AsyncIterable<Item[]>;
  /** Those that exist, in any order. No key may be given twice. */
  getMany(keys: Key[]): Promise<Item[]>;
  /** `false` if the condition failed. */
  remove(key: Key, condition?: Condition): Promise<boolean>;
  bytes(): Promise<number>;
  close(): Promise<void>;
}

export interface ScanOptions {
  /** Only the items whose partition key starts with this. */
  prefix?: string;
  /** Only the items that have expired by then, in seconds since 1970. */
  expiredBy?: number;
  /** From 0 to 1. */
  onProgress?(done: number): void;
}
