import { deflateSync, inflateSync } from 'node:zlib';
import * as v from 'valibot';
import type { Presses } from '../referee/game.ts';
import { UnreadableItem } from '../referee/ports.ts';
import type { Dynamo, Item, Key } from './dynamo.ts';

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
  return { pk: { S: pk }, sk: { S: sk } };
}

export function gameKey(id: string): Key {
  return keyOf(`game#${id}`, 'game');
}

export function playerKey(user: string, sk: string): Key {
  return keyOf(`player#${user}`, sk);
}

export function number(value: number): { N: string } {
  return { N: String(value) };
}

export function expiry(from: number, days: number): { N: string } {
  return number(Math.ceil((from + days * DAY_MS) / 1000));
}

export function newItem(key: Key, attributes: Item): Item {
  return { ...key, format: number(FORMAT), ...attributes };
}

/** Compressed JSON, because writes are billed by the kilobyte. zlib's checksum shows any damage. */
export function pack(state: unknown): { B: Uint8Array } {
  return { B: deflateSync(JSON.stringify(state), { dictionary }) };
}

export function inflate({ state }: Item): string {
  return inflateSync(state?.B ?? '', { dictionary, maxOutputLength: MAX_STATE_BYTES }).toString();
}

export function unpack<T>(schema: v.GenericSchema<unknown, T>, item: Item): T {
  return v.parse(schema, JSON.parse(inflate(item)));
}

/** Checks the format, then decodes. The cause of a failure is dropped, since it may quote a token or a name. */
export function read<T>(item: Item, decode: (item: Item) => T): T {
  const format = Number(item.format?.N);
  try {
    if (format >= 1 && format <= FORMAT) return decode(item);
  } catch {
    // Reported below.
  }
  throw new UnreadableItem(format > FORMAT ? 'newer' : 'damaged', `${item.pk?.S}/${item.sk?.S}`);
}

export function readCount(attribute: Item[string] | undefined): number {
  return v.parse(count, Number(attribute?.N));
}

/** A write of a time that only ever moves forward. */
export function raiseMark(key: Key, at: number, attributes: Item = {}): Parameters<Dynamo['put']>[0] {
  return {
    Item: newItem(key, { at: number(at), ...attributes }),
    ConditionExpression: 'attribute_not_exists(pk) OR #at < :at',
    ExpressionAttributeNames: { '#at': 'at' },
    ExpressionAttributeValues: { ':at': number(at) },
  };
}

export function readMark(item: Item | null): number {
  return item ? read(item, ({ at }) => readCount(at)) : 0;
}

export function tokenAttribute({ value, at, message }: NonNullable<Presses['token']>): { M: Item } {
  return { M: { token: { S: value }, at: number(at), message: { S: message } } };
}

export function readToken(attribute: Item[string] | undefined): Presses['token'] {
  const { token, at, message } = attribute?.M ?? {};
  return token ? { value: String(token.S), at: readCount(at), misses: 0, message: String(message?.S) } : null;
}
