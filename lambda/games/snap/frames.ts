import { dealSnap, endReason, flipShown, isHeard, settle, showing } from '../../../core/games/snap.ts';
import {
  EARLIEST_SHOUT_MS,
  PLAYERS,
  type SnapOptions,
  tableOptions,
} from '../../../core/games/snap-options.ts';
import { buttonType } from '../../discord/buttons.ts';
import type { Due, Showing } from '../../door/index.ts';
import { lobbyFrame } from '../../kit/seating/lobby.ts';
import {
  flipDue,
  gatherPresses,
  hear,
  isHeldOver,
  newFlipping,
  shouldPause,
} from '../../kit/shouting/flips.ts';
import type { Person } from '../../referee/game.ts';
import type { Ports } from '../../referee/ports.ts';
import { SHOUT_ACTIONS } from '../../referee/quick-shout.ts';
import { EDIT_GAP_MS } from '../../referee/schedule.ts';
import { READY_MS } from '../parts/pauses.ts';
import type { SnapGame, SnapState } from './state.ts';

export const SNAP = buttonType(SHOUT_ACTIONS.seats);

export function newSnap(
  host: Person,
  chosen: Partial<SnapOptions>,
  seed: string,
  now: number,
): Pick<SnapGame, 'people' | 'state'> {
  const people = chosen.mode === 'watch' ? [] : [host];
  const play = dealSnap(seed, tableOptions(chosen, people.length), people.length);
  const frame = people.length > 0 ? lobbyFrame(now) : ({ kind: 'ready' } as const);
  return { people, state: { frame, ...newFlipping(now), play, chosen, news: [] } };
}

export function seatsOffered({ state: { chosen, play } }: SnapGame): number {
  return chosen ? (chosen.players ?? PLAYERS.max) : play.options.players;
}

/** Deals again for the people who are seated. What the host left unset follows their number. */
export function redeal({ seed, people, state }: SnapGame): void {
  const options = state.chosen ? tableOptions(state.chosen, people.length) : state.play.options;
  state.play = dealSnap(seed, options, people.length);
}

/** Closes the lobby, with computers in the empty seats. */
export function beginSnap(game: SnapGame, now: number): void {
  redeal(game);
  game.state.frame = { kind: 'ready' };
  game.state.heardAt = now;
  // A repeat of a lobby's press is refused from now on, so their ids need not add to every write.
  game.handled = [];
}

export function snapDue({ people, state: { frame, play } }: SnapGame): Due {
  if (frame.kind === 'waiting') return { deadline: frame.deadline };
  if (frame.kind === 'flip') return flipDue(play.options.pace, people.length > 0 && showing(play).match);
  return frame.kind === 'paused' ? null : { afterMs: frame.kind === 'ready' ? READY_MS : EDIT_GAP_MS };
}

export async function nextSnapFrame(game: SnapGame, shown: Showing, ports: Ports): Promise<void> {
  const { state } = game;
  const { kind } = state.frame;
  await gatherPresses(game, ports, 'seats');
  if (kind === 'waiting') return beginSnap(game, ports.clock.now());
  if (kind === 'result') state.news = [];
  const verdict = kind === 'flip' && judge(game, shown);
  if (verdict) state.frame = verdict;
  else if (!game.ending) dealOn(game, ports.clock.now());
}

/** Settles the open round, and gives the frame that tells of it, if there is anything to tell. */
function judge(game: SnapGame, shown: Showing): SnapState['frame'] | null {
  const { state } = game;
  const { play } = state;
  const open = showing(play);
  const mayShout = (seat: number): boolean => isHeard(play, { seat, ms: EARLIEST_SHOUT_MS });
  const hearing = hear(game, shown, { ...open, pace: play.options.pace, mayShout });
  if (!hearing) return { kind: 'ready' };
  state.news = settle(play, hearing.heard);
  const isTold = open.match || state.news.some((outcome) => outcome.type === 'wrongShout');
  return isTold ? { kind: 'result', flip: open, unheard: hearing.unheard } : null;
}

function dealOn(game: SnapGame, now: number): void {
  const { state } = game;
  const { play } = state;
  state.frame = { kind: 'flip' };
  if (isHeldOver(state, play.played + 1)) return;
  if (!endReason(play) && shouldPause(game, now, game.people.length > 0)) {
    state.frame = { kind: 'paused' };
    return;
  }
  const { flip, passed } = flipShown(play);
  state.news.push(...passed);
  if (!flip) game.ending = { kind: 'final' };
}
