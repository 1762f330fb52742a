// Lists by which games are found without their boards: a person's, a channel's, and a server's open challenges.
// A list only says where to look, so each game on it is read and checked.
import { seatedAt } from '../door/index.ts';
import { LINES, linesIn } from '../languages/catalogue.ts';
import { together } from '../together.ts';
import { isSeated, type LiveGame, scopeOf, takesTurns } from './game.ts';
import { type GameList, type Ports, skipUnreadable } from './ports.ts';
import { isActive } from './schedule.ts';
import { keptUntil, LAPSE_MS, lapseOf } from './turns.ts';

/** More games could not be read within the time that Discord gives an answer. */
const MOST_READ = 40;
/** Long enough for a day in any zone. */
const PAIRING_KEPT_MS = 2 * 24 * 3_600_000;
const MAX_ATTEMPTS = 4;

/** How long a game's entries and slot are kept. A game of turns gets time to spare, so few moves must renew them. */
export function leaseOf(game: LiveGame): number {
  return keptUntil(game) + (takesTurns(game) ? LAPSE_MS : 0);
}

/** Puts a new game on its lists. */
export async function list({ lists }: Ports, game: LiveGame): Promise<void> {
  const entries = listsOf(game).map((on) => ({ on, until: leaseOf(game) }));
  if (isOpenToAnyone(game))
    entries.push({ on: { of: 'open', scope: scopeOf(game.venue) }, until: lapseOf(game) });
  await together(entries, ({ on, until }) => lists.put(on, game.id, until));
}

/** Writes a game's entries and slot again if it could outlast them. Clear `listedUntil` when it needs new ones. */
export async function renewLists(ports: Ports, game: LiveGame): Promise<void> {
  if (!takesTurns(game) || (game.listedUntil ?? 0) >= keptUntil(game)) return;
  game.listedUntil = leaseOf(game);
  const { slot } = game;
  await together(
    [() => list(ports, game), async () => slot && ports.games.renewSlot(slot, game)],
    async (write) => write(),
  );
}

export async function unlist({ lists, clock }: Ports, game: LiveGame): Promise<void> {
  await together(listsOf(game), (on) => lists.put(on, game.id, clock.now()));
}

/** The active games of turns in which a user has a seat, in one server. */
export async function gamesOf(ports: Ports, user: string, scope: string): Promise<LiveGame[]> {
  const games = await gamesOn(ports, { of: 'player', user, scope });
  return games.filter((game) => isSeated(game, user) && isActive(game, ports.clock.now()));
}

/** The games in a channel that do not hold its slot. */
export async function gamesIn(ports: Ports, scope: string, channel: string): Promise<LiveGame[]> {
  const games = await gamesOn(ports, { of: 'channel', scope, channel });
  return games.filter((game) => game.venue.channel === channel && ports.clock.now() <= lapseOf(game));
}

/** The challenges in a server that anyone may accept, newest first. */
export async function openChallenges(ports: Ports, scope: string): Promise<LiveGame[]> {
  const games = await gamesOn(ports, { of: 'open', scope });
  return games.filter((game) => isOpenToAnyone(game) && isActive(game, ports.clock.now()));
}

/** Notes that a game's people have finished a game of turns together. */
export async function notePairing({ lists }: Ports, game: LiveGame): Promise<void> {
  if (game.people.length < 2 || !takesTurns({ ...game, ending: null })) return;
  const beganAt = Math.max(...game.people.map((person) => seatedAt(game, person)));
  await lists.put(pairingOf(game), String(beganAt), beganAt + PAIRING_KEPT_MS);
}

/** When each game of this kind began that these same people have finished in the last two days. */
export async function recentPairings({ lists }: Pick<Ports, 'lists'>, game: LiveGame): Promise<number[]> {
  return (await lists.entries(pairingOf(game))).map(Number);
}

/** Takes a user's name out of their games of turns, which could otherwise keep it for months. */
export async function eraseName(ports: Ports, user: string): Promise<void> {
  const { games, lists } = ports;
  await together(await lists.entries({ of: 'player', user }), async (id) => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const game = await games.load(id).catch(skipUnreadable);
      const person = game?.people.find((seated) => seated.id === user);
      if (!game || !person) return;
      person.name = (await linesIn(LINES, game.venue.locale)).forgottenName;
      if (isOpenToAnyone(game)) game.ending = { kind: 'closed', reason: 'cancelled' };
      if (await games.save(game, 'keep')) return;
    }
    throw new Error('a game kept changing');
  });
}

/** A game of shouts is on none, since it holds its channel's slot. */
function listsOf(game: LiveGame): GameList[] {
  const { kind, venue, people } = game;
  if (kind.audience === 'player' || kind.shouts) return [];
  const scope = scopeOf(venue);
  const players = takesTurns({ ...game, ending: null }) ? people : [];
  return [
    { of: 'channel', scope, channel: venue.channel },
    ...players.map(({ id }): GameList => ({ of: 'player', user: id, scope })),
  ];
}

function pairingOf({ kind, venue, people }: LiveGame): GameList {
  const users = people.map(({ id }) => id).sort();
  return { of: 'pairing', scope: scopeOf(venue), players: [kind.name, ...users].join('#') };
}

function isOpenToAnyone({ next, ending }: LiveGame): boolean {
  return !ending && next.is === 'waiting' && next.for.length === 0 && next.lapsesAt !== undefined;
}

async function gamesOn({ lists, games }: Ports, on: GameList): Promise<LiveGame[]> {
  const ids = (await lists.entries(on)).reverse().slice(0, MOST_READ);
  const loaded = await together(ids, (id) => games.load(id).catch(skipUnreadable));
  return loaded.flatMap((game) => (game && !game.ending ? game : []));
}
