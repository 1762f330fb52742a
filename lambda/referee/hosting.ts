// Counts games against their hosts, so that one person cannot run up the bill or ping another without end.
import type { Person, Refusal } from '../door/index.ts';
import { refuse } from '../door/index.ts';
import { together } from '../together.ts';
import { dueOf, type LiveGame, seatOf, takesTurns } from './game.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { GAME_OVER, TRY_AGAIN } from './refusals.ts';
import { isActive, wake } from './schedule.ts';

const PING_GAP_MS = 2 * 60_000;
const MAX_ATTEMPTS = 4;

export interface Opened {
  game: LiveGame;
  mayPing: boolean;
}

/**
 * Counts a game against its host, unless that would pass its kind's quota, and stores it if it is new.
 * The game that it `replaces` is not counted. `pings` is a user whom it would like to ping.
 */
export async function host(
  ports: Ports,
  game: LiveGame,
  { pings: user, replaces }: { pings?: string; replaces?: string | null } = {},
): Promise<Opened | Refusal> {
  const { games, clock } = ports;
  const { quota } = game.kind;
  let stored: LiveGame | null = null;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const hosting = quota ? await games.loadHosting(game.host) : { rev: 0, games: [], pings: [] };
    const others = hosting.games.filter((id) => id !== game.id && id !== replaces);
    const loaded = await together(others, (id) => games.load(id).catch(skipUnreadable));
    const now = clock.now();
    const active = loaded.flatMap((other) => (other && isActive(other, now) ? other : []));
    const counted = active.filter((other) => other.host === game.host && other.kind.quota === quota);
    if (quota && counted.length >= quota.most) return refuse(quota.refusal);

    const pings = hosting.pings.filter(({ at }) => at > now - PING_GAP_MS);
    const last = pings.find((ping) => ping.user === user);
    if (user && !last) pings.push({ user, game: game.id, at: now });
    const mayPing = !last || last.game === game.id;
    // If the challenge is still there when the gap is over, a notice makes up for its ping.
    const challenged = game.turns?.seats[seatOf(game, user ?? '')];
    if (challenged && !mayPing) challenged.notice = 'owed';

    // A new game is stored first, so that whoever finds its id in the host's list can load it. One that has been
    // saved before is only changing hands.
    stored ??= game.rev > 0 ? game : await create(ports, game);
    if (!stored) return GAME_OVER;
    const ids = [...active.map(({ id }) => id), game.id];
    if (!quota || (await games.saveHosting(game.host, { rev: hosting.rev, games: ids, pings })))
      return { game: stored, mayPing };
  }
  return TRY_AGAIN;
}

/** Gives a game to the first of these people who may host another, or else cancels it. */
export async function handOver(ports: Ports, game: LiveGame, candidates: Person[]): Promise<void> {
  for (const { id } of candidates) {
    game.host = id;
    if ('game' in (await host(ports, game))) return;
  }
  game.ending = { kind: 'closed', reason: 'cancelled' };
}

/** A repeated interaction gets the game that it made the first time. */
async function create(ports: Ports, game: LiveGame): Promise<LiveGame | null> {
  // A game of turns has nothing due, but one tick finds its message, for links to it.
  if (dueOf(game) || takesTurns(game)) await wake(ports, game, game.rev);
  return (await ports.games.create(game)) ? game : ports.games.load(game.id);
}
