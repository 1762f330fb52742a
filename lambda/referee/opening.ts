import { dealSnap } from '../../core/games/snap.ts';
import type { SnapOptions } from '../../core/games/snap-options.ts';
import { dealWar } from '../../core/games/war.ts';
import type { Caller, Refusal } from './caller.ts';
import { change } from './change.ts';
import { type Game, isEnding, type Person, type SnapGame, type Table } from './game.ts';
import { LOBBY_MS } from './moves.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { stopSnap } from './snap-frames.ts';
import { isNewer, timeOf } from './snowflake.ts';
import { chooseToken } from './tokens.ts';
import { wake } from './wake.ts';

const CHALLENGE_MS = 120_000;
const STALLED_MS = 45_000;
const LOBBY_OVERDUE_MS = 10_000;
const MAX_CLAIMS = 3;

export interface Busy {
  busyWith: Game;
}

/** Opens a game of Snap and claims the channel for it, ending a game there that gives way. */
export async function openSnap(
  ports: Ports,
  caller: Caller,
  seed: string,
  options: SnapOptions,
): Promise<Game | Busy | Refusal> {
  const { games, clock } = ports;
  let game: Game | null = null;
  for (let attempt = 0; attempt < MAX_CLAIMS; attempt++) {
    const holderId = await games.holderOf(caller.channel);
    const holder = holderId === null ? null : await games.load(holderId).catch(skipUnreadable);
    if (holderId === caller.id) return holder ?? 'over';
    const isLate = holderId !== null && isNewer(holderId, caller.id);
    const isLive = holder !== null && !isEnding(holder);
    if (isLive && (isLate || !givesWay(holder, caller, clock.now()))) return busy(ports, holder);
    if (isLate) return 'tryAgain';

    // If the claim is lost, this game's first tick finds no board and ends it.
    game ??= await create(ports, newSnap(caller, seed, options, clock.now()));
    if (!game) return 'over';
    if (isLive && typeof (await change(ports, holder.id, caller, replace)) === 'string') continue;
    if (await games.claimChannel(game, holderId)) return game;
  }
  return 'tryAgain';
}

/** Challenges `opponent`, or with `null` plays the computer at once. */
export async function openWar(
  ports: Ports,
  caller: Caller,
  seed: string,
  opponent: Person | null,
): Promise<Game | Refusal> {
  const now = ports.clock.now();
  const game = await create(ports, {
    ...newTable(caller, seed, opponent ? [caller.person, opponent] : [caller.person], now),
    kind: 'war',
    frame: opponent ? { kind: 'waiting', deadline: now + CHALLENGE_MS } : { kind: 'ready' },
    play: dealWar(seed),
  });
  return game ?? 'over';
}

function givesWay(game: Game, { person }: Caller, now: number): boolean {
  if (game.asleep || game.frame.kind === 'paused' || now > game.lease + STALLED_MS) return true;
  // A lease that runs so far ahead is waiting out a long rate limit.
  if (game.frame.kind !== 'waiting') return game.lease > now + STALLED_MS;
  return now > game.frame.deadline + LOBBY_OVERDUE_MS || game.people.every(({ id }) => id === person.id);
}

function replace(game: Game, caller: Caller, now: number): Refusal | undefined {
  if (game.kind !== 'snap' || !givesWay(game, caller, now)) return 'started';
  stopSnap(game);
}

/** In its first seconds a game does not know its own message, which the reply should link to. */
async function busy({ board, clock }: Ports, game: Game): Promise<Busy> {
  const token = game.message === null ? chooseToken(game, clock.now()) : undefined;
  const seen = token && (await board.look(game, token));
  if (seen?.ok) game.message = seen.message;
  return { busyWith: game };
}

/** A repeated interaction gets the game that it made the first time. */
async function create(ports: Ports, game: Game): Promise<Game | null> {
  await wake(ports, game, game.rev);
  return (await ports.games.create(game)) ? game : ports.games.load(game.id);
}

function newSnap(caller: Caller, seed: string, options: SnapOptions, now: number): SnapGame {
  const isWatched = options.mode === 'watch';
  const people = isWatched ? [] : [caller.person];
  return {
    ...newTable(caller, seed, people, now),
    kind: 'snap',
    frame: isWatched ? { kind: 'ready' } : { kind: 'waiting', deadline: now + LOBBY_MS },
    play: dealSnap(seed, options, people.length),
    news: [],
    fastest: null,
    guessed: [],
    heardAt: now,
    log: [],
    pages: 0,
  };
}

function newTable(caller: Caller, seed: string, people: Person[], now: number): Table {
  const { id, application, channel, guild, boardLocale, person, token } = caller;
  return {
    ...{ id, application, channel, guild, locale: boardLocale, host: person.id, people, seed },
    ...{ rev: 0, turn: 0, from: 0, lease: now, asleep: false, changed: false, handled: [], archived: false },
    ...{
      message: null,
      drawnAt: now,
      clockLead: timeOf(id) - now,
      failures: 0,
      tokens: [token],
      move: null,
      presses: {},
      spare: null,
    },
  };
}
