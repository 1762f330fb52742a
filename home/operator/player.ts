import { plainText } from '../../core/text/plain-text.ts';
import { counted } from '../../core/text/wording.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { timeOf } from '../../lambda/snowflake.ts';
import type { Item } from '../../lambda/store/table.ts';
import { readSettings } from '../../machine/settings.ts';
import { printLines, type Terminal } from '../../machine/terminal.ts';
import { openNamedStore, type StoreFlags } from '../database.ts';
import type { Store } from '../storage/store.ts';
import { forgetIn, stateOf } from '../transfer/records.ts';
import { isObject, outline, when } from './words.ts';

/** By the start of an item's sort key. */
const TITLES: Record<string, string> = {
  stats: 'Stats in server',
  list: 'Leaderboard entry in server',
  forgotten: 'Marker that their data was erased',
  hosting: 'Games that they opened lately',
};

export async function runPlayer(
  user: string,
  flags: StoreFlags & { erase?: boolean },
  terminal: Terminal = process,
): Promise<void> {
  const place = await openNamedStore(flags, readSettings(), 'refuse');
  const lines = await (flags.erase ? erase : describe)(place, user).finally(place.close);
  await printLines(terminal, lines);
}

async function erase(store: Store, user: string): Promise<string[]> {
  const rows = (await store.query(`player#${user}`, 'stats#')).filter(({ expires }) => !expires).length;
  await forgetIn(store, user, systemClock.now());
  return [
    `Erased the name, stats and leaderboard places of ${user}, who had stats in ${counted(rows, 'server')}.`,
    'Their id stays in replays and markers until those expire, and backups keep what they hold.',
    'A server that keeps them off its lists still does.',
  ];
}

async function describe(store: Store, user: string): Promise<string[]> {
  const isMentioned = new RegExp(`(?<!\\d)${user}(?!\\d)`);
  const own: string[][] = [];
  const shared: string[][] = [];
  for await (const items of store.scan()) {
    for (const item of items) {
      const state = stateOf(item);
      if (item.pk === `player#${user}`) own.push(describeOwn(item, state));
      else if (Array.isArray(item.barred) && item.barred.includes(user))
        shared.push([
          `Kept off the lists of server ${item.pk.slice('server#'.length)} (until it lets them back)`,
        ]);
      else if (isMentioned.test(item.sk + JSON.stringify(state)))
        shared.push(describeShared(item, state, user));
    }
  }
  const sections = [...own.reverse(), ...shared];
  if (sections.length === 0) return [`Nothing is held on ${user}.`];
  return [
    `What is held on ${user}, as of ${when(systemClock.now())}`,
    ...sections.flatMap((lines) => ['', ...lines]),
  ];
}

function describeOwn(item: Item, unpacked: object | undefined): string[] {
  const { pk, sk, format, rev, expires, state, ...attributes } = item;
  const [kind = '', ...names] = sk.split('#');
  const title = [TITLES[kind] ?? kind, names.join(', ')].join(' ');
  return [
    heading(title, item),
    ...outline({ ...attributes, ...unpacked, ...(state && !unpacked && { state: 'damaged' }) }),
  ];
}

/** The item is about other people too, and a live game has secrets, so only this person's part is given. */
function describeShared(item: Item, state: Record<string, unknown> | undefined, user: string): string[] {
  const [kind = '', id = ''] = item.pk.split('#');
  if (kind === 'player') return [heading('Their id, in a record of whom someone else has challenged', item)];
  const began = /^\d+$/.test(id) ? when(timeOf(id)) : undefined;
  if (kind === 'replay') {
    const held = 'their id and their moves, which its Transcript button gives in full';
    return [
      heading(`Replay of game ${id}`, item),
      ...outline({ game: state?.game, server: state?.scope, began, held }),
    ];
  }
  const presses = isObject(item.presses) && !Array.isArray(item.presses) ? item.presses[user] : item.presses;
  const pressed = [presses ?? []].flat().map((at) => new Date(Number(at)).toISOString());
  const name = item.name ?? nameIn(state, user);
  return [heading(`Their part in ${kind} ${id}`, item), ...outline({ began, name, pressed })];
}

function nameIn(part: unknown, user: string): unknown {
  if (!isObject(part)) return undefined;
  return part.id === user
    ? part.name
    : Object.values(part)
        .map((inner) => nameIn(inner, user))
        .find(Boolean);
}

function heading(title: string, { expires }: Item): string {
  return `${plainText(title)} (kept until ${expires ? when(Number(expires) * 1000) : 'erased'})`;
}
