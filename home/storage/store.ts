import type { Condition, Database, Item, Key, Table } from '../../lambda/store/table.ts';

/** The bot's table, with the further calls that upkeep and the operator's commands need. */
export interface Store extends Table, Database {
  /** Every item, a page at a time. The items of one partition are next to each other. */
  scan(options?: ScanOptions): AsyncIterable<Item[]>;
  /** Those that exist, in any order. */
  getMany(keys: Key[]): Promise<Item[]>;
  /** `false` if the condition failed. */
  remove(key: Key, condition?: Condition): Promise<boolean>;
  close(): Promise<void>;
}

export interface ScanOptions {
  /** From 0 to 1. */
  onProgress?(done: number): void;
}
