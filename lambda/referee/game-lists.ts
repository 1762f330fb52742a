// Lists by which games are found without their boards: a person's, a channel's, and a server's open challenges.
// A list only says where to look, so each game on it is read and checked.
import { seatedAt } from '../door/index.ts';
import { LINES, linesIn } from '../languages/catalogue.ts';
import { together } from '../together.ts';
import { isOfTurns, isSeated, type LiveGame, scopeOf, takesTurns } from './game.ts';
import { type GameList, type Ports, skipUnreadable } from './ports.ts';
import { isActive } from './schedule.ts';
import { isChallenge, keptUntil, LAPSE_MS, lapseOf } from './turns.ts';

/** More games could not be read within the time that Discord gives an answer. */
const MOST_READ = 40;
/** Long enough for a day in any zone. */
const PAIRING_KEPT_MS = 2 * 24 * 3_600_000;
const MAX_ATTEMPTS = 4;

/** How long a game's entries and slot are kept. One under way gets time to spare, so few moves must renew them. */
export function leaseOf(game: LiveGame): number {
  if (!takesTurns(game)) return keptUntil(game);
  return isChallenge(game) ? lapseOf(game) : keptUntil(game) + LAPSE_MS;
}

/** Puts a new game on its lists. */
export async function list({ lists }: Ports, game: LiveGame): Promise<void> {
  const entries = listsOf(game).map((on) => ({ on, until: leaseOf(game) }));
  if (isOpenToAnyone(game)) entries.push({ on: openListOf(game), until: lapseOf(game) });
  await together(entries, ({ on, until }) => lists.put(on, game.id, until));
}

/** Writes a game's entries and slot again if it could outlast them. Clear `listedUntil` when it needs new ones. */
export async function renewLists(ports: Ports, game: LiveGame): Promise<void> {
  const { games, lists, clock } = ports;
  const { slot, listedUntil } = game;
  if (!takesTurns(game) || (listedUntil ?? 0) >= Math.min(keptUntil(game), leaseOf(game))) return;
  game.listedUntil = leaseOf(game);
  const work: (() => Promise<unknown>)[] = [() => list(ports, game)];
  if (slot) work.push(() => games.renewSlot(slot, game));
  if (listedUntil === undefined) {
    // `/snap forget` finds games by their lists, so it may have missed this one.
    work.push(() => blankForgotten(ports, game));
    if (!isOpenToAnyone(game)) work.push(() => lists.put(openListOf(game), game.id, clock.now()));
  }
  await together(work, (step) => step());
}

export async function unlist({ lists, clock }: Ports, game: LiveGame): Promise<void> {
  const all = [...listsOf(game), ...(isOpenToAnyone(game) ? [openListOf(game)] : [])];
  await together(all, (on) => lists.put(on, game.id, clock.now()));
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
  if (game.people.length < 2 || !isOfTurns(game)) return;
  const beganAt = Math.max(...game.people.map((person) => seatedAt(game, person)));
  await lists.put(pairingOf(game), String(beganAt), beganAt + PAIRING_KEPT_MS);
}

/** When each game of this kind began that these same people have finished in the last two days. */
export async function recentPairings({ lists }: Pick<Ports, 'lists'>, game: LiveGame): Promise<number[]> {
  return (await lists.entries(pairingOf(game))).map(Number);
}

/** Takes a user who has asked to be forgotten out of their games of turns, which could keep the name for months. */
export async function eraseName(ports: Ports, user: string): Promise<void> {
  const { games, lists } = ports;
  await together(await lists.entries({ of: 'player', user }), async (id) => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const game = await games.load(id).catch(skipUnreadable);
      if (!game || !(await blankForgotten(ports, game))) return;
      if (isOpenToAnyone(game)) game.ending ??= { kind: 'closed', reason: 'cancelled' };
      if (await games.save(game, 'keep')) return;
    }
    throw new Error('a game kept changing');
  });
}

/** Blanks the name of anyone who has asked to be forgotten since they were last at this game. Says whether any was. */
export async function blankForgotten({ records }: Ports, game: LiveGame): Promise<boolean> {
  const { forgottenName } = await linesIn(LINES, game.venue.locale);
  const blanked = await together(game.people, async (person, seat) => {
    if (person.name === forgottenName) return false;
    const forgottenAt = (await records.forgottenAt(person.id).catch(skipUnreadable)) ?? 0;
    if (forgottenAt < Math.max(seatedAt(game, person), game.turns?.seats[seat]?.seenAt ?? 0)) return false;
    person.name = forgottenName;
    return true;
  });
  return blanked.includes(true);
}

/** A game of shouts is on none, since it holds its channel's slot. */
function listsOf(game: LiveGame): GameList[] {
  const { kind, venue, people } = game;
  if (kind.audience === 'player' || kind.shouts) return [];
  const scope = scopeOf(venue);
  const players = isOfTurns(game) ? people : [];
  return [
    { of: 'channel', scope, channel: venue.channel },
    ...players.map(({ id }): GameList => ({ of: 'player', user: id, scope })),
  ];
}

function pairingOf({ kind, venue, people }: LiveGame): GameList {
  const users = people.map(({ id }) => id).sort();
  return { of: 'pairing', scope: scopeOf(venue), players: [kind.name, ...users].join('#') };
}

function openListOf({ venue }: LiveGame): GameList {
  return { of: 'open', scope: scopeOf(venue) };
}

function isOpenToAnyone({ next }: LiveGame): boolean {
  return next.is === 'waiting' && next.for.length === 0 && next.lapsesAt !== undefined;
}

async function gamesOn({ lists, games }: Ports, on: GameList): Promise<LiveGame[]> {
  const ids = (await lists.entries(on)).reverse().slice(0, MOST_READ);
  const loaded = await together(ids, (id) => games.load(id).catch(skipUnreadable));
  return loaded.flatMap((game) => (game && !game.ending ? game : []));
}
