import { createHash } from 'node:crypto';
import { ALL_CARDS, Card } from './card.ts';
import { MAX_CAPACITY, MultiDS } from './multi-ds.ts';

export type Storable = Card | number | string | boolean | null | MultiDS<Storable>;

const FORMAT = 1;
const CHECKSUM_BYTES = 4;
const MAX_DEPTH = 32;
const MAX_BYTES = 256 * 1024 * 1024;
/** Each item starts with a tag byte. Tags 0 to 51 are the cards themselves. */
const TAG = { queue: 64, number: 65, json: 66 } as const;
const TOO_BIG = `more than ${MAX_CAPACITY} places in all, or nesting deeper than ${MAX_DEPTH}`;

/** Packs a MultiDS, nested ones too, keeping capacity and order. A card takes one byte. */
export function serialize(container: MultiDS<Storable>): Uint8Array {
  if (!(container instanceof MultiDS)) throw new TypeError('serialize takes a MultiDS');
  // Measuring first makes the result the only large allocation.
  const length = pack(container, null);
  const data = new Uint8Array(length + CHECKSUM_BYTES);
  pack(container, Buffer.from(data.buffer));
  data.set(checksum(data.subarray(0, length)), length);
  return data;
}

/** Returns the packed length, and writes the bytes if there is a `body` for them. */
function pack(container: MultiDS<Storable>, body: Buffer | null): number {
  let length = 0;
  let places = 0;

  /** Returns the offset of the next `bytes` bytes. */
  function reserve(bytes: number): number {
    length += bytes;
    if (length + CHECKSUM_BYTES > MAX_BYTES) throw tooLong();
    return length - bytes;
  }

  function writeByte(byte: number): void {
    const offset = reserve(1);
    body?.writeUInt8(byte, offset);
  }

  function writeCount(count: number): void {
    writeByte(count < 128 ? count : 128 | (count & 127));
    if (count >= 128) writeCount(count >>> 7);
  }

  function write(item: Storable, depth: number): void {
    if (item instanceof Card) {
      writeByte(ALL_CARDS.indexOf(Card.fromCode(item.code)));
    } else if (item instanceof MultiDS) {
      places += item.capacity;
      if (places > MAX_CAPACITY || depth > MAX_DEPTH) throw new RangeError(`cannot serialize ${TOO_BIG}`);
      writeByte(TAG.queue);
      writeCount(item.capacity);
      writeCount(item.size());
      for (const inner of item) write(inner, depth + 1);
    } else if (typeof item === 'number') {
      writeByte(TAG.number);
      const offset = reserve(8);
      body?.writeDoubleBE(item, offset);
    } else if (isJsonScalar(item)) {
      const json = scalarJson(item);
      const bytes = Buffer.byteLength(json);
      writeByte(TAG.json);
      writeCount(bytes);
      const offset = reserve(bytes);
      body?.write(json, offset);
    } else {
      throw new TypeError(
        `cannot serialize an item of type ${typeof item}: use cards, numbers, strings, booleans, null or a MultiDS`,
      );
    }
  }

  writeByte(FORMAT);
  write(container, 1);
  return length;
}

/** The reverse of `serialize`. Throws on data that is damaged, or from a newer format. */
export function deserialize(data: Uint8Array): MultiDS<Storable> {
  if (!(data instanceof Uint8Array))
    throw new TypeError('deserialize takes the Uint8Array that serialize made');
  const body = Buffer.from(data.buffer, data.byteOffset, data.length).subarray(0, -CHECKSUM_BYTES);
  if (!checksum(body).equals(data.subarray(-CHECKSUM_BYTES))) throw damaged('its checksum does not fit');
  let offset = 0;
  let places = 0;

  function take(length: number): Buffer {
    if (offset + length > body.length) throw damaged('it is cut short');
    offset += length;
    return body.subarray(offset - length, offset);
  }

  function readCount(shift = 0): number {
    if (shift > 28) throw damaged('a count is too long');
    const byte = take(1).readUInt8();
    return byte < 128 ? byte : byte - 128 + 128 * readCount(shift + 7);
  }

  function readQueue(depth: number): MultiDS<Storable> {
    const capacity = readCount();
    const size = readCount();
    places += capacity;
    if (places > MAX_CAPACITY || depth > MAX_DEPTH) throw damaged(`it has ${TOO_BIG}`);
    if (size > capacity) throw damaged('it holds more items than its capacity');
    const queue = new MultiDS<Storable>(capacity);
    while (queue.size() < size) queue.addItem(read(depth + 1));
    return queue;
  }

  function read(depth: number): Storable {
    const tag = take(1).readUInt8();
    if (tag === TAG.queue) return readQueue(depth);
    if (tag === TAG.number) return take(8).readDoubleBE();
    if (tag === TAG.json) return parseScalar(take(readCount()).toString());
    const card = ALL_CARDS[tag];
    if (!card) throw damaged(`${tag} is not a known kind of item`);
    return card;
  }

  const format = take(1).readUInt8();
  if (format !== FORMAT) throw new Error(`this MultiDS is in format ${format}; this version reads ${FORMAT}`);
  const container = read(1);
  if (!(container instanceof MultiDS) || offset < body.length) throw damaged('it is not one whole MultiDS');
  return container;
}

function isJsonScalar(item: unknown): item is string | boolean | null {
  return item === null || typeof item === 'string' || typeof item === 'boolean';
}

function scalarJson(item: string | boolean | null): string {
  if (typeof item === 'string' && item.length > MAX_BYTES) throw tooLong();
  try {
    return JSON.stringify(item);
  } catch {
    // Escapes made it longer than a string can be.
    throw tooLong();
  }
}

function parseScalar(text: string): Storable {
  try {
    const item: unknown = JSON.parse(text);
    if (isJsonScalar(item)) return item;
  } catch {
    // Reported below, with every other unreadable item.
  }
  throw damaged('an item is unreadable');
}

function checksum(body: Uint8Array): Buffer {
  return createHash('sha256').update(body).digest().subarray(0, CHECKSUM_BYTES);
}

function tooLong(): Error {
  return new RangeError(`cannot serialize more than ${MAX_BYTES / 1024 / 1024} MB`);
}

function damaged(cause: string): Error {
  return new Error(`damaged MultiDS data: ${cause}`);
}
