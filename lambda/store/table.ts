import { setMaxListeners } from 'node:events';
import type { TABLE } from './schema.ts';

/** A whole number that is too large for a `number`, such as a Discord id, is a `bigint`. */
export type Value = string | number | bigint | boolean | Uint8Array | Value[] | Attributes;
/** One that is `undefined` is not stored. */
export type Attributes = { [name: string]: Value | undefined };
export type Key = { pk: string; sk: string };
export type Item = Key & Attributes;

/** An attribute's name, or the way into it by the keys of maps and the places in lists. */
export type Path = string | [string, ...(string | number)[]];

/** A comparison with something that is absent is false. */
export type Condition =
  | [Path, 'exists' | 'absent']
  | [Path, '=' | '<' | '<=' | '>', string | number | bigint]
  | { all: Condition[] }
  | { any: Condition[] };

export interface Change {
  set?: Attributes;
  /** Adds a value to the end of a list, and starts the list if there is none. */
  append?: [Path, Value];
  /** Places in a list are given last first. */
  remove?: Path[];
}

/** All that the bot asks of a database. A read sees every earlier write, except that `rank` may lag. */
export interface Table {
  get(key: Key): Promise<Item | null>;
  /** `false` if the condition failed. */
  put(item: Item, condition?: Condition): Promise<boolean>;
  /** Makes the item if there is none. Returns it as it now is, or `null` if the condition failed. */
  update(key: Key, change: Change, condition?: Condition): Promise<Item | null>;
  /** A partition's items in order: those whose sort key starts with `prefix` and is not before `from`. */
  query(pk: string, prefix?: string, from?: string): Promise<Item[]>;
  /** The best scores above zero in one scope of an index, best first. It reads none above `atMost`. */
  rank(index: keyof typeof TABLE.indexes, scope: string, limit: number, atMost?: number): Promise<Ranked[]>;
}

export type Ranked = { pk: string; score: number };

export interface Database {
  /** The table, whose calls give up at the deadline. */
  within(deadline: AbortSignal): Table;
}

export const IS_NEW: Condition = ['pk', 'absent'];

/** The item has no `rev` yet, or still has the one that was read. */
export function unsavedSince(rev: number): Condition {
  return {
    any: [
      ['rev', 'absent'],
      ['rev', '=', rev],
    ],
  };
}

/** A connection kept from an earlier invocation is often dead. Every write of the bot's is safe to repeat. */
export function tryingTwice({ get, put, update, query, rank }: Table, deadline: AbortSignal): Table {
  // Calls made together each listen for the deadline, and Node would take more than ten for a leak.
  setMaxListeners(0, deadline);
  function twice<Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>): typeof call {
    return async (...args) => {
      deadline.throwIfAborted();
      return call(...args).catch((error) => (deadline.aborted ? Promise.reject(error) : call(...args)));
    };
  }
  return { get: twice(get), put: twice(put), update: twice(update), query: twice(query), rank: twice(rank) };
}
