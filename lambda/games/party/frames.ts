import {
  MOST_PARTY_PEOPLE,
  type PartyOptions,
  type PartyScript,
  partyFlip,
  pointsFor,
} from '../../../core/games/party.ts';
import type { Game } from '../../referee/game.ts';
import type { Showing } from '../../referee/rules.ts';
import { EDIT_GAP_MS } from '../../referee/timing.ts';
import { type Flipping, flipMs, type Hearing, hear, isHeldOver, notePresses, shouldPause } from '../flips.ts';

/** With no lobby, people need this long to gather and read the rule. */
const GATHER_MS = 10_000;

/** How a settled round went. */
export interface Told {
  shouts: number;
  late: number;
  early: number;
  fastest: { seat: number; ms: number } | null;
}

/** It keeps when the flip appeared and which seats were scored, for the presses that were still on their way. */
type ResultFrame = { kind: 'result'; shownAt: number; scored: number[] } & Told;

export interface PartyGame extends Game<ResultFrame>, Flipping {
  options: PartyOptions;
  played: number;
  /** By seat, which is the order of joining. */
  totals: number[];
}

export type StoredScript = PartyScript & Pick<Flipping, 'guessed'>;

export function nextPartyFrame(game: PartyGame, shown: Showing, now: number): void {
  admit(game);
  notePresses(game);
  if (game.frame.kind === 'result') scoreStragglers(game, game.frame);
  game.frame = (game.frame.kind === 'flip' && judge(game, shown)) || dealOn(game, now);
}

export function partyFrameMs(game: PartyGame): number {
  // Every flip waits for presses on their way, or a blind one at the last moment could score and never cost.
  if (game.frame.kind === 'flip') return flipMs(game.options.pace, true);
  return game.frame.kind === 'ready' && game.played === 0 && !isHeldOver(game, 1) ? GATHER_MS : EDIT_GAP_MS;
}

export function toldOf(shouts: { seat: number; ms: number }[], unheard: Hearing['unheard'] = []): Told {
  const late = unheard.filter(({ why }) => why === 'late').length;
  const [fastest] = shouts.toSorted((one, other) => one.ms - other.ms);
  return {
    shouts: shouts.length,
    late,
    early: unheard.length - late,
    fastest: fastest ? { seat: fastest.seat, ms: fastest.ms } : null,
  };
}

export function settleLast(game: PartyGame, shown: Showing): void {
  admit(game);
  judge(game, shown);
}

function admit(game: PartyGame): void {
  for (const person of game.presses.newcomers.slice(0, MOST_PARTY_PEOPLE - game.people.length)) {
    game.people.push(person);
    game.totals.push(0);
  }
}

function judge(game: PartyGame, shown: Showing): PartyGame['frame'] | null {
  const { pace } = game.options;
  const open = partyFlip(game.seed, game.played + 1);
  const hearing = hear(game, shown, { ...open, pace, mayShout: () => true });
  if (!hearing) return { kind: 'ready' };
  game.played++;
  for (const { seat, ms } of hearing.heard) (game.totals[seat] as number) += pointsFor(open.match, ms, pace);
  const told = toldOf(hearing.heard, hearing.unheard);
  return open.match || told.shouts > 0
    ? { kind: 'result', ...told, shownAt: hearing.shownAt, scored: hearing.heard.map(({ seat }) => seat) }
    : null;
}

/** A crowd's first match starts many cold functions, so some presses made in time are stored after the flip. */
function scoreStragglers(game: PartyGame, { shownAt, scored }: ResultFrame): void {
  const { pace } = game.options;
  const settled = partyFlip(game.seed, game.played);
  const stragglers = hear(
    game,
    { shownAt },
    { ...settled, pace, mayShout: (seat) => !scored.includes(seat) },
  );
  for (const { seat, ms } of stragglers?.heard ?? [])
    (game.totals[seat] as number) += pointsFor(settled.match, ms, pace);
}

function dealOn(game: PartyGame, now: number): PartyGame['frame'] {
  if (game.played >= game.options.rounds) return { kind: 'final' };
  return { kind: shouldPause(game, now) ? 'paused' : 'flip' };
}
