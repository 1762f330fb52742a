import { deflateSync, inflateSync } from 'node:zlib';
import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import type { Presses } from '../referee/game.ts';
import { UnreadableItem } from '../referee/ports.ts';
import { type Attributes, type Condition, IS_NEW, type Item, type Key } from './table.ts';

/** Raise it when a change would mislead older code, and migrate older items in `read`. */
export const FORMAT = 2;
/** How long a mark or a blanked row stays: longer than any earlier game, and that game's replay, can last. */
export const BLANK_DAYS = 40;
/** How long a press stays in an item apart from its game. */
export const PRESS_DAYS = 1;
const MAX_STATE_BYTES = 1024 * 1024;
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Primes the compressor with what most states say, which keeps a live game within one billed kilobyte.
 * It is part of every format: stored items cannot be read with any other text.
 */
const dictionary = Buffer.from(
  '{"id":"","application":"","channel":"","guild":"","locale":"en-US","host":"","people":[{"id":"","name":""},' +
    '{"id":"","name":""}],"seed":"","turn":,"from":,"lease":1,"asleep":false,"changed":false,"handled":[""],' +
    '"archived":false,"message":"","drawnAt":1,"clockLead":-,"failures":0,"tokens":[{"value":"aW50ZXJhY3Rpb246MT","at":1,' +
    '"misses":0}],"move":null,"kind":"snap","frame":{"kind":"result","flip":{"type":"flip","round":,"tops":[""],' +
    '"poolTop":null,"match":true,"counts":[],"pool":0}},"play":{"options":{"players":4,"rounds":40,"mode":"race",' +
    '"pace":"normal","until":"first-out","bots":"normal"},"people":4,"played":,"random":[],"sittingOut":[],' +
    '"piles":"AUA"},"news":[{"type":"snap","seat":,"cards":,"shouts":[{"seat":0,"ms":},{"seat":1,"ms":}]},' +
    '{"type":"reshuffle","seat":,"cards":}],"fastest":{"seat":,"ms":},"guessed":[],"heardAt":1,"log":[[]],"pages":0}',
);

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export function keyOf(pk: string, sk: string): Key {
  return { pk, sk };
}

export function gameKey(id: string): Key {
  return keyOf(`game#${id}`, 'game');
}

export function playerKey(user: string, sk: string): Key {
  return keyOf(`player#${user}`, sk);
}

export function expiry(from: number, days: number): number {
  return Math.ceil((from + days * DAY_MS) / 1000);
}

/** Compared here, because a database removes expired items late. */
export function isLive(item: Item | null, clock: Clock): item is Item {
  return item !== null && !(Number(item.expires) * 1000 <= clock.now());
}

export function newItem(key: Key, attributes: Attributes): Item {
  return { ...key, format: FORMAT, ...attributes };
}

/** Compressed JSON, because writes are billed by the kilobyte. zlib's checksum shows any damage. */
export function pack(state: unknown): Uint8Array {
  return deflateSync(JSON.stringify(state), { dictionary });
}

export function inflate({ state }: Attributes): string {
  return inflateSync(state as Uint8Array, { dictionary, maxOutputLength: MAX_STATE_BYTES }).toString();
}

export function unpack<T>(schema: v.GenericSchema<unknown, T>, item: Attributes): T {
  return v.parse(schema, JSON.parse(inflate(item)));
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

export function readCount(attribute: unknown): number {
  return v.parse(count, attribute);
}

/** A write of a time that only ever moves forward. */
export function raiseMark(key: Key, at: number, attributes: Attributes = {}): [Item, Condition] {
  return [newItem(key, { at, ...attributes }), { any: [IS_NEW, ['at', '<', at]] }];
}

export function readMark(item: Item | null): number {
  return item ? read(item, ({ at }) => readCount(at)) : 0;
}

export function tokenAttribute(token?: Presses['token']): Attributes | undefined {
  return token ? { token: token.value, at: token.at, message: token.message } : undefined;
}

export function readToken(attribute: unknown): Presses['token'] {
  const { token, at, message } = (attribute ?? {}) as Attributes;
  return token ? { value: String(token), at: readCount(at), misses: 0, message: String(message) } : null;
}
