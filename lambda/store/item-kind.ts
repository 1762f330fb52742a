// Each kind of item is declared beside the code that writes it, in two parts. `keyShape` makes its keys. An
// `ItemKind` tells the operator's commands the rest, and stays out of the bot's bundles, which never refer to it.
import type { GameKind } from '../door/index.ts';
import type { Item, Key } from './table.ts';

/** One argument for each `<name>` in a template. */
type Parts<Template> = Template extends `${string}<${string}>${infer Rest}` ? [string, ...Parts<Rest>] : [];

export interface KeyShape {
  pk: string;
  sk: string;
}

export interface ItemKind {
  key: KeyShape;
  /** What it is, in words that can be sent to a person whose id it holds. */
  title: string;
  /** Throws unless the bot could load the item. */
  check(item: Item, games: readonly GameKind[]): unknown;
  /** Whether an export holds it. An item that has a token gives a function, which returns it without. */
  exported: boolean | ((item: Item) => Item);
  /**
   * What an import does when the destination has another item under the same key. It can `keep` that one and say
   * so, or `refuse` before it writes anything. A function returns an item that loses nothing of either, or `null`
   * to refuse, and must give the same when it is repeated.
   */
  ifBothHold: 'keep' | 'refuse' | ((here: Item, imported: Item) => Item | null);
  /**
   * What erasing a person does to an item that holds their id. To `scrub` it is to delete it if the id is in its
   * key, and otherwise to replace the id, and any `name` beside it, wherever they are in its state and attributes.
   */
  onErasure: 'scrub' | { keptBecause: string };
  /** For an item whose key names neither its `<server>` nor its `<game>`, and that is erased with one. */
  belongsTo?(item: Item): { server?: string; game?: string };
}

/** Every shape that has been made, so that a test can find one that has no `ItemKind`. */
export const KEY_SHAPES: KeyShape[] = [];

/**
 * The only way to make a key. Parts are joined by `#`, and the last of each template may hold more. The names
 * `<user>`, `<server>` and `<game>` say whose the item is.
 */
export function keyShape<Pk extends string, Sk extends string>(
  pk: Pk,
  sk: Sk,
): KeyShape & ((...parts: [...Parts<Pk>, ...Parts<Sk>]) => Key) {
  function keyOf(...parts: string[]): Key {
    const fill = (template: string): string => template.replace(/<\w+>/g, () => parts.shift() ?? '');
    return { pk: fill(pk), sk: fill(sk) };
  }
  const shape = Object.assign(keyOf, { pk, sk });
  KEY_SHAPES.push(shape);
  return shape;
}
