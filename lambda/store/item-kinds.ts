import { POST_ITEMS } from '../posts/store.ts';
import { ANNALS_ITEMS } from './annals-store.ts';
import { GAME_ITEMS } from './game-store.ts';
import type { ItemKind } from './item-kind.ts';
import { LIST_ITEMS } from './list-store.ts';
import { PRESS_ITEMS } from './press-store.ts';
import { RECORD_ITEMS } from './record-store.ts';
import { SERVER_ITEMS } from './server-store.ts';
import type { Key } from './table.ts';

/** All that the table can hold. Only the operator's commands import this. */
export const ITEM_KINDS: ItemKind[] = [
  ...GAME_ITEMS,
  ...LIST_ITEMS,
  ...PRESS_ITEMS,
  ...RECORD_ITEMS,
  ...SERVER_ITEMS,
  ...ANNALS_ITEMS,
  ...POST_ITEMS,
];

export interface Recognized {
  kind: ItemKind;
  /** The parts of the key, by their names in its shape. */
  parts: Record<string, string | undefined>;
}

const PATTERNS = ITEM_KINDS.map((kind) => ({ kind, pk: patternOf(kind.key.pk), sk: patternOf(kind.key.sk) }));

export function recognize(key: Key): Recognized | undefined {
  for (const { kind, pk, sk } of PATTERNS) {
    const inSortKey = sk.exec(key.sk);
    const inPartitionKey = inSortKey && pk.exec(key.pk);
    if (inPartitionKey) return { kind, parts: { ...inPartitionKey.groups, ...inSortKey.groups } };
  }
  return undefined;
}

/** Where a template ends in two parts, the second may be missing: an older format's key can be shorter. */
function patternOf(template: string): RegExp {
  const source = template
    .replace(/>#<(\w+)>$/, '>(?:#(?<$1>.+))?')
    .replace(/<(\w+)>$/, '(?<$1>.+)')
    .replace(/(?<!\?)<(\w+)>/g, '(?<$1>[^#]+)');
  return new RegExp(`^${source}$`);
}
