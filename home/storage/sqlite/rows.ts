// How an item becomes a row of `snapwar.db`, and how a damaged row is known.
import { crc32 } from 'node:zlib';
import { TABLE } from '../../../lambda/store/schema.ts';
import { itemToJson, parseItemJson, type RawItem } from '../item-json.ts';
import type { Cell } from './driver.ts';

// When SQLite rebalances its tree, it can leave a stale copy of a row behind, even with `secure_delete`. It never
// copies the overflow pages that hold the end of a long row. So each item is padded to fill whole overflow pages,
// and an erased name is certain to be gone. The pages are the smallest there are, which wastes the least.
export const PAGE_BYTES = 512;
const OVERFLOW_BYTES = PAGE_BYTES - 4;
/** The padding ends in a checksum of the item: `#` and eight hexadecimal digits. */
const SEAL_BYTES = 9;

/** The attributes that have columns of their own, beside the item that also holds them. */
export const COLUMNS = [
  ...new Set([
    TABLE.partitionKey,
    TABLE.sortKey,
    TABLE.timeToLive,
    ...Object.values(TABLE.indexes).flatMap(({ partitionKey, sortKey }) => [partitionKey, sortKey]),
  ]),
];

/** What is selected to make a `StoredRow`. */
export const STORED = `CAST(pk AS BLOB), CAST(sk AS BLOB), iif(typeof(expires) IN ('integer', 'real'), expires, NULL),
  CAST(item AS BLOB)`;
export type StoredRow = [pk: ArrayBuffer, sk: ArrayBuffer, expires: number | null, item: ArrayBuffer | null];

/** The values of `COLUMNS`, and then the item's text. */
export function cellsOf(json: string, raw: RawItem = JSON.parse(json)): Cell[] {
  const cells = COLUMNS.map((name) => raw[name]?.S ?? (raw[name]?.N ? Number(raw[name].N) : null));
  const padding = OVERFLOW_BYTES - 1 - ((Buffer.byteLength(json) + SEAL_BYTES - 1) % OVERFLOW_BYTES);
  return [...cells, json + ' '.repeat(padding) + sealOf(json)];
}

/** The item's JSON. A damaged item keeps only its key and its expiry, and so cannot be read as any kind. */
export function jsonOf(row: StoredRow): string {
  const [pk, sk, expires] = row;
  return soundJsonOf(row) ?? itemToJson({ pk: textOf(pk), sk: textOf(sk), expires: expires ?? undefined });
}

export function soundJsonOf([, , , item]: StoredRow): string | undefined {
  const text = textOf(item);
  const json = text.slice(0, -SEAL_BYTES).trimEnd();
  if (text.slice(-SEAL_BYTES) === sealOf(json)) return json;
  // Version 1 of the schema had no checksums.
  return !text.includes('\ufffd') && parseItemJson(text) ? text.trimEnd() : undefined;
}

export function textOf(bytes: ArrayBuffer | null): string {
  return bytes ? Buffer.from(bytes).toString() : '';
}

function sealOf(json: string): string {
  return `#${crc32(json).toString(16).padStart(8, '0')}`;
}
