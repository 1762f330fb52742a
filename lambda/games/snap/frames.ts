import { dealSnap, endReason, flipShown, isHeard, settle, showing } from '../../../core/games/snap.ts';
import {
  EARLIEST_SHOUT_MS,
  PLAYERS,
  type SnapOptions,
  tableOptions,
} from '../../../core/games/snap-options.ts';
import {
  callOff,
  type Moment,
  type Next,
  OVER,
  type Over,
  type Person,
  type Progress,
  type Start,
} from '../../door/index.ts';
import { GET_READY, SHOW_RESULT } from '../../kit/frames.ts';
import { newLobby } from '../../kit/seating/lobby.ts';
import { hear, isHeldOver, shouldPause, showFlip } from '../../kit/shouting/flips.ts';
import type { SnapGame, SnapState } from './state.ts';

export function newSnap(
  host: Person,
  chosen: Partial<SnapOptions>,
  { seed, now }: Start,
  ownPace: boolean,
): { people: Person[]; state: SnapState; next: Next } {
  const people = chosen.mode === 'watch' ? [] : [host];
  const play = dealSnap(seed, tableOptions(chosen, people.length), people.length);
  const { frame, next } =
    people.length > 0 ? newLobby(now) : { frame: { kind: 'ready' } as const, next: GET_READY };
  return { people, state: { frame, guessed: [], play, chosen, ownPace, news: [] }, next };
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
export function beginSnap(game: SnapGame): Progress {
  redeal(game);
  return getReady(game);
}

export function nextSnapFrame(game: SnapGame, moment: Moment): Progress {
  const { state } = game;
  if (state.frame.kind === 'waiting') return beginSnap(game);
  if (state.frame.kind === 'flip') return judge(game, moment);
  if (state.frame.kind === 'result') state.news = [];
  return dealOn(game, moment);
}

/** An open round still gets its time, or a blind press could be taken back by stopping the game. */
export function stopSnap({ state: { frame, play } }: SnapGame): Over {
  if (frame.kind === 'flip') return { ...OVER, awaitsFrame: true };
  return play.played > 0 ? OVER : callOff('cancelled');
}

/** Settles the open round, and shows its result if there is anything to tell. */
function judge(game: SnapGame, moment: Moment): Progress {
  const { state } = game;
  const { play } = state;
  const open = showing(play);
  const mayShout = (seat: number): boolean => isHeard(play, { seat, ms: EARLIEST_SHOUT_MS });
  const hearing = hear(game, moment, { ...open, pace: play.options.pace, mayShout });
  if (!hearing) return getReady(game);
  const { heard, unheard } = hearing;
  state.news = settle(
    play,
    heard.map(({ seat, ms }) => ({ seat, ms })),
  );
  const isTold = open.match || state.news.some((outcome) => outcome.type === 'wrongShout');
  if (!isTold) return { ...dealOn(game, moment), heard };
  state.frame = { kind: 'result', flip: open, unheard };
  return { ...SHOW_RESULT, heard };
}

function dealOn(game: SnapGame, moment: Moment): Progress {
  if (moment.isStopped) return OVER;
  const { state } = game;
  const { play } = state;
  const takesShouts = game.people.length > 0;
  state.frame = { kind: 'flip' };
  if (!isHeldOver(state, play.played + 1)) {
    if (!endReason(play) && shouldPause(moment, takesShouts)) return { ...getReady(game), isPaused: true };
    const { flip, passed } = flipShown(play);
    state.news.push(...passed);
    if (!flip) return OVER;
  }
  return showFlip(play.options.pace, takesShouts && showing(play).match);
}

function getReady({ state }: SnapGame): typeof GET_READY {
  state.frame = { kind: 'ready' };
  return GET_READY;
}
