import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { itemFromJson } from '../../../home/storage/item-json.ts';
import { inKeyOrder } from '../laptop.ts';

/**
 * Fills `data` with the files that a release wrote. Bob has finished a game with Sue and one with Zed, who was then
 * erased, and Bob and Sue are in round 3 of 8. It returns the items as that release read them, and Discord's side.
 */
export function releasedFolder(release, data) {
  const packed = readFileSync(new URL(`fixtures/release-${release}.json.gz`, import.meta.url));
  const { files, items, ...rest } = JSON.parse(gunzipSync(packed));
  for (const [name, base64] of Object.entries(files)) {
    mkdirSync(dirname(join(data, name)), { recursive: true });
    writeFileSync(join(data, name), base64, 'base64');
  }
  return { ...rest, items: inKeyOrder(items.map((item) => itemFromJson(JSON.stringify(item)))) };
}
