import { systemClock } from '../../lambda/referee/clock.ts';
import { timeOf } from '../../lambda/snowflake.ts';
import { unfinishedGameId } from '../../lambda/store/game-store.ts';
import { isLive } from '../../lambda/store/items.ts';
import type { Item } from '../../lambda/store/table.ts';
import { faultOf, ownersOf, stateOf } from '../records/kinds.ts';
import { isStats } from '../records/stats.ts';
import { eachItem, type ScanOptions, type Store } from '../storage/store.ts';

const DAY_MS = 24 * 60 * 60_000;

/** A server, or a conversation outside one. */
export interface Place {
  id: string;
  isDirect: boolean;
  /** Those who have stats there. */
  people: number;
  /** When the latest game in anyone's stats began, or 0. */
  playedAt: number;
}

export interface Census {
  liveGames: number;
  /** The live games that have a tick coming. */
  dealing: number;
  /** Those that were played to the end, by kind. A replay is kept for 30 days, which is the month. */
  games: Record<string, { day: number; month: number }>;
  places: Place[];
  people: number;
  damaged: Item[];
  /** How many rows only a newer Snapwar can read. */
  newer: number;
}

/** Reads and checks every item. */
export async function takeCensus(store: Store, scanning: ScanOptions): Promise<Census> {
  const now = systemClock.now();
  const census: Census = {
    liveGames: 0,
    dealing: 0,
    games: {},
    places: [],
    people: 0,
    damaged: [],
    newer: 0,
  };
  const places = new Map<string, Place>();
  const people = new Set<string>();

  function placeOf(id: string): Place {
    const place = places.get(id) ?? { id, isDirect: false, people: 0, playedAt: 0 };
    places.set(id, place);
    return place;
  }

  function countStats(item: Item): void {
    const { isDirect, recent } = stateOf(item) as { isDirect?: boolean; recent: string[] };
    const place = placeOf(ownersOf(item).server ?? '');
    place.isDirect ||= isDirect === true;
    place.people++;
    place.playedAt = Math.max(place.playedAt, ...recent.map(timeOf));
    people.add(item.pk);
  }

  function countReplay(item: Item): void {
    const { game: kind, id } = stateOf(item) as { game: string; id: string };
    const { day, month } = census.games[kind] ?? { day: 0, month: 0 };
    census.games[kind] = { day: day + Number(now - timeOf(id) < DAY_MS), month: month + 1 };
  }

  for await (const item of eachItem(store, scanning)) {
    const fault = faultOf(item);
    if (fault === 'damaged') census.damaged.push(item);
    if (fault === 'newer') census.newer++;
    if (fault || !isLive(item, systemClock)) continue;
    if (unfinishedGameId(item)) {
      census.liveGames++;
      if (Number(item.lease) > now) census.dealing++;
    } else if (item.sk === 'replay') countReplay(item);
    else if (isStats(item) && item.expires === undefined) countStats(item);
    else if (item.pk.startsWith('server#') && item.expires === undefined)
      placeOf(ownersOf(item).server ?? '');
  }
  const byKind = Object.entries(census.games).sort(([one], [other]) => one.localeCompare(other));
  return { ...census, games: Object.fromEntries(byKind), places: [...places.values()], people: people.size };
}
