import { deflateSync, inflateSync } from 'node:zlib';
import * as v from 'valibot';
import { count } from '../door/stored.ts';
import type { Clock } from '../referee/clock.ts';
import { GAME_DAYS } from '../referee/game.ts';
import { UnreadableItem } from '../referee/ports.ts';
import { SETTINGS } from '../referee/settings.ts';
import { timeOf } from '../snowflake.ts';
import { keyShape } from './item-kind.ts';
import { isPackedInOlderFormat, OLDER_DICTIONARY } from './older-formats.ts';
import type { Attributes, Condition, Item, Key } from './table.ts';

/** Raise it when a change would mislead older code, and migrate older items in older-formats.ts. */
export const FORMAT = 4;
/** How long a mark or a blanked row stays: longer than any earlier game, and that game's replay, can last. */
export const BLANK_DAYS = 40;
const MAX_STATE_BYTES = 1024 * 1024;
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Primes the compressor with what most states say, which keeps a live game within one billed kilobyte.
 * It is part of the format: stored items cannot be read with any other text.
 */
const DICTIONARY = Buffer.from(
  '{"user":"","scope":"","name":"","forgottenAt":0,"recent":[""],"season":0,"resetAt":0,"totals":{"snap":{"games":' +
    '{"id":"","kind":"snap","seed":"","venue":{"application":"","channel":"","guild":"","locale":"en-US"},"host":"",' +
    '"people":[{"id":"","name":""},{"id":"","name":"","joinedAfterMs":}],"state":{"frame":{"kind":"result","flip":' +
    '{"type":"flip","round":,"tops":[""],"poolTop":null,"match":true,"counts":[],"pool":0},"unheard":[]},"guessed":[],' +
    '"heardAt":1,"log":[[]],"pages":0,"play":{"options":{"players":4,"rounds":40,"mode":"race","pace":"normal",' +
    '"until":"first-out","bots":"normal","rules":2},"people":4,"played":,"random":[],"sittingOut":[],"piles":"AUA"},' +
    '"chosen":{"players":4,"rounds":},"news":[{"type":"snap","seat":,"cards":,"shouts":[{"seat":0,"ms":},{"seat":1,"ms":}]},' +
    '{"type":"reshuffle","seat":,"cards":}]},"ending":null,"handled":[""],"archived":false,"credited":0,' +
    '"dealer":{"phase":"asleep"},"dealer":{"phase":"claimed","until":1},"claim":,"oldestLiveClaim":,"delivery":' +
    '{"message":"","drawnAt":1,"clockLead":-,"tokens":[{"value":"aW50ZXJhY3Rpb246MT","at":1,"misses":0,"isProven":true}],' +
    '"relocation":null,"failures":0,"backOffUntil":0,"hidesNames":false}}',
);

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

/** Compressed JSON, because writes are billed by the kilobyte. zlib's checksum shows any damage. */
export function pack(state: unknown): Uint8Array {
  return deflate(JSON.stringify(state));
}

function deflate(json: string): Uint8Array {
  return deflateSync(json, { dictionary: DICTIONARY });
}

export function inflate({ state }: Attributes): string {
  const dictionary = isPackedInOlderFormat(state as Uint8Array) ? OLDER_DICTIONARY : DICTIONARY;
  return inflateSync(state as Uint8Array, { dictionary, maxOutputLength: MAX_STATE_BYTES }).toString();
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
    return deflate(json);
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
