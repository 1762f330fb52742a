// LevelDB passes over a damaged part of its journal without a word, and does not check its tables as it reads them.
// So its files are checked here first, against the checksums that it wrote.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Damage } from '../folder-fault.ts';

const JOURNAL = { name: /^(\d+\.log|MANIFEST-\d+)$/, blockBytes: 32_768, headerBytes: 7 } as const;
const TABLE = { name: /^\d+\.ldb$/, footerBytes: 48, magic: '57fb808b247547db' } as const;

/** CRC-32C, which is not zlib's CRC-32, for each value of a byte. */
const CRC_STEPS = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0x82f63b78 : crc >>> 1;
  return crc;
});
const CRC_START = 0xffffffff;

export async function checkFiles(path: string): Promise<void> {
  const names = await readdir(path);
  if (!names.some((name) => name.endsWith('.log'))) throw new Damage('its .log file is missing');
  // LevelDB takes a short journal for the end of a crash, so the second release noted how long each should be.
  const lengths: Record<string, number> | null = await readFile(join(path, 'lengths.json'), 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  for (const name of names.filter((name) => JOURNAL.name.test(name) || TABLE.name.test(name))) {
    const bytes = await readFile(join(path, name));
    const leastBytes = lengths?.[name] ?? 0;
    if (bytes.length < leastBytes) throw new Damage(`${name} is cut short`);
    const at = JOURNAL.name.test(name) ? faultInJournal(bytes, leastBytes) : faultInTable(bytes);
    if (at !== undefined) throw new Damage(`${name} fails its checksum at byte ${at}`);
  }
}

/** A record is a checksum, a length, a type and its data, and never crosses the end of a block. */
function faultInJournal(bytes: Buffer, leastBytes: number): number | undefined {
  const { blockBytes, headerBytes } = JOURNAL;
  for (let at = 0; at + headerBytes <= bytes.length; ) {
    const blockEnd = at - (at % blockBytes) + blockBytes;
    if (at + headerBytes > blockEnd) {
      at = blockEnd;
      continue;
    }
    const end = at + headerBytes + bytes.readUInt16LE(at + 4);
    if (end > blockEnd) return at;
    // A kill can cut the last record short. But if a shorter one fits its checksum, it is the length that is wrong.
    if (end > bytes.length) return at < leastBytes || fitsSooner(bytes, at) ? at : undefined;
    if (masked(bytes.subarray(at + headerBytes - 1, end).reduce(step, CRC_START)) !== bytes.readUInt32LE(at))
      return at;
    at = end;
  }
  return undefined;
}

function fitsSooner(bytes: Buffer, at: number): boolean {
  let crc = CRC_START;
  return bytes.subarray(at + JOURNAL.headerBytes - 1).some((byte) => {
    crc = step(crc, byte);
    return masked(crc) === bytes.readUInt32LE(at);
  });
}

/** Up to its footer, a table is blocks that each end in a byte of 0 or 1 and a checksum, which shows where they end. */
function faultInTable(bytes: Buffer): number | undefined {
  // A table that a kill cut short is not in use. LevelDB itself refuses one that is in use and has no footer.
  if (bytes.subarray(-8).toString('hex') !== TABLE.magic) return undefined;
  const end = bytes.length - TABLE.footerBytes;
  let start = 0;
  for (let at = 0, crc = CRC_START; at + 4 < end; at++) {
    const byte = bytes[at] as number;
    crc = step(crc, byte);
    if (byte > 1 || masked(crc) !== bytes.readUInt32LE(at + 1)) continue;
    at += 4;
    [start, crc] = [at + 1, CRC_START];
  }
  return start === end ? undefined : start;
}

function step(crc: number, byte: number): number {
  return (CRC_STEPS[(crc ^ byte) & 0xff] as number) ^ (crc >>> 8);
}

/** A finished checksum, in the form that LevelDB stores. */
function masked(unfinished: number): number {
  const crc = ~unfinished;
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
}
