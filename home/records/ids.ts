// Finding a person's id in an item of any kind, and taking it out.
import { recognize } from '../../lambda/store/item-kinds.ts';
import { pack } from '../../lambda/store/items.ts';
import type { Item } from '../../lambda/store/table.ts';
import { stateOf } from './kinds.ts';

/** It takes the place of an erased id in what other people share, such as a replay. Nobody has this id. */
export const NOBODY = { id: '0', name: 'Someone' } as const;

/** These hold the ids of places and games. An id that is typed by mistake must not be found in them. */
const NOT_PEOPLE = new Set([
  'server',
  'game',
  'scope',
  'guild',
  'channel',
  'application',
  'message',
  'follows',
]);

export function isInKey(item: Item, id: string): boolean {
  // Of a damaged key, any part may be the person's.
  return holds(recognize(item)?.parts ?? [item.pk, item.sk], id);
}

export function holdsId(item: Item, id: string): boolean {
  const { pk, sk, state, ...attributes } = item;
  return isInKey(item, id) || holds([attributes, stateOf(item)], id);
}

/** The item with `id` replaced by `by`, and with no name beside it. */
export function replacingPerson(item: Item, id: string, by: string): Item {
  function replace(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(/[^#:]+/g, (part) => (part === id ? by : part));
    if (Array.isArray(value)) return value.map(replace);
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).map(([name, inner]) => [
      replace(name),
      NOT_PEOPLE.has(name) ? inner : replace(inner),
    ]);
    return { ...Object.fromEntries(entries), ...(nameBeside(value, id) && { name: NOBODY.name }) };
  }
  const { pk, sk, ...attributes } = item;
  const state = stateOf(item);
  return {
    pk,
    sk,
    ...(replace(attributes) as object),
    ...(state && { state: pack(replace(state)) }),
    ...(item.name && isInKey(item, id) && { name: NOBODY.name }),
  };
}

/** The name that an item holds for the person, if any. */
export function nameIn(item: Item, id: string): string | undefined {
  function search(value: unknown): string | undefined {
    if (!isRecord(value)) return undefined;
    return nameBeside(value, id) ?? Object.values(value).map(search).find(Boolean);
  }
  return typeof item.name === 'string' && isInKey(item, id) ? item.name : search(stateOf(item));
}

function nameBeside(value: Record<string, unknown>, id: string): string | undefined {
  return typeof value.name === 'string' && (value.id === id || value.user === id) ? value.name : undefined;
}

function holds(value: unknown, id: string): boolean {
  if (typeof value === 'string') return value.includes(id) && value.split(/[#:]/).includes(id);
  if (Array.isArray(value)) return value.some((inner) => holds(inner, id));
  return (
    isRecord(value) &&
    Object.entries(value).some(([name, inner]) => name === id || (!NOT_PEOPLE.has(name) && holds(inner, id)))
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(value instanceof Uint8Array);
}
