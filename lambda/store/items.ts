import * as v from 'valibot';
import { count } from '../door/stored.ts';
import type { Clock } from '../referee/clock.ts';
import { GAME_DAYS } from '../referee/game.ts';
import { UnreadableItem } from '../referee/ports.ts';
import { SETTINGS } from '../referee/settings.ts';
import { timeOf } from '../snowflake.ts';
import { compress, decompress } from './compression.ts';
import { keyShape } from './item-kind.ts';
import type { Attributes, Condition, Item, Key } from './table.ts';

/** Raise it when a change would mislead older code, and migrate older items in older-formats.ts. */
export const FORMAT = 4;
/** How long a mark or a blanked row stays: longer than any earlier game, and that game's replay, can last. */
export const BLANK_DAYS = 40;
const DAY_MS = 24 * 60 * 60 * 1000;

export const cardsSetting = v.optional(v.picklist(SETTINGS.cards));

export const gameKey = keyShape('game#<game>', 'game');

export function expiry(from: number, days: number): number {
  return Math.ceil((from + days * DAY_MS) / 1000);
}

export function gameExpiry(id: string): number {
  return expiry(timeOf(id), GAME_DAYS);
}

/** Compared here, because a database removes expired items late. */
export function isLive(item: Item | null, clock: Clock): item is Item {
  return item !== null && !(Number(item.expires) * 1000 <= clock.now());
}

export function newItem(key: Key, attributes: Attributes): Item {
  return { ...key, format: FORMAT, ...attributes };
}

export function pack(state: unknown): Uint8Array {
  return compress(JSON.stringify(state));
}

export function inflate({ state }: Attributes): string {
  return decompress(state as Uint8Array);
}

export function unpack<T>(schema: v.GenericSchema<unknown, T>, item: Attributes): T {
  return v.parse(schema, JSON.parse(inflate(item)));
}

/** An item's JSON, in the shape of format 3. */
export function unpackUpgraded(item: Item, upgrade: (older: unknown) => unknown): unknown {
  const json = JSON.parse(inflate(item));
  return Number(item.format) < 3 ? upgrade(json) : json;
}

/** Checks the format, then decodes. The cause of a failure is dropped, since it may quote a token or a name. */
export function read<T>(item: Item, decode: (item: Item) => T): T {
  const format = Number(item.format);
  try {
    if (format >= 1 && format <= FORMAT) return decode(item);
  } catch {
    // Reported below.
  }
  throw new UnreadableItem(format > FORMAT ? 'newer' : 'damaged', `${item.pk}/${item.sk}`);
}

/** Packs a state only if `decode` can read it back, so that a game's mistake cannot spoil what is stored. */
export function packReadable(key: Key, state: unknown, decode: (json: unknown) => unknown): Uint8Array {
  return read(newItem(key, {}), () => {
    const json = JSON.stringify(state);
    decode(JSON.parse(json));
    return compress(json);
  });
}

export function readCount(attribute: unknown): number {
  return v.parse(count, attribute);
}

/** A write of a time that only ever moves forward. */
export function raiseMark(key: Key, at: number, attributes: Attributes = {}): [Item, Condition] {
  return [
    newItem(key, { at, ...attributes }),
    {
      any: [
        ['at', 'absent'],
        ['at', '<', at],
      ],
    },
  ];
}

export function readMark(item: Item | null): number {
  return item ? read(item, ({ at }) => readCount(at)) : 0;
}
