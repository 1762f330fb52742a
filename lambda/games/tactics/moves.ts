import {
  dealTactics,
  holds,
  isTacticsOver,
  playRound,
  type TacticsSeat,
} from '../../../core/games/tactics.ts';
import type { Pair } from '../../../core/games/war.ts';
import {
  buttonType,
  callOff,
  type GameButton,
  IGNORE,
  lazy,
  type Move,
  move,
  OVER,
  type Over,
  type Reading,
  refuse,
  STALE_BUTTON,
  type Stopping,
  seatedAt,
  waitFor,
} from '../../door/index.ts';
import { say } from './lines/index.ts';
import { rate } from './ratings.ts';
import { endOf, type StoredScript, scriptOf, type TacticsGame, type TacticsState } from './state.ts';

/** Longer than a double click, and shorter than it takes to see a new prize and choose a card for it. */
const DOUBLE_CLICK_MS = 750;

/** `row` only keeps the ids of the two hands distinct. */
export const BID = buttonType('bid', 'round', 'card', 'row');
export const RESIGN = buttonType('resign');
export const CONCEDE = buttonType('concede');
export const PLAY_ON = buttonType('playon');

const computer = lazy(() => import('../../../core/games/tactics-computer.ts'));

type SeatedMove<Given = unknown> = Move<TacticsState, Given & { seat: TacticsSeat }>;

const choose: SeatedMove<{ args: { round: number; card: number } }> = async (game, act) => {
  const { at, seat, args } = act;
  const { state } = game;
  const { hidden, bids, bots } = state;
  const appearedAt = Math.max(seatedAt(game, game.people[seat]), state.choseAt[seat]);
  // The cards have just taken the place of Accept or Rematch, or of the last round's cards.
  if (at - appearedAt < DOUBLE_CLICK_MS) return IGNORE;
  if (args.round !== bids.length + 1) return refuse(say(({ refusals }) => refusals.roundOver));
  if (hidden?.seat === seat) return refuse(say(({ replies }) => replies.chosen(hidden.card)));
  const table = dealTactics(game.seed, bids);
  if (!holds(table, seat, args.card)) return refuse(say(({ replies }) => replies.spent(args.card)));

  state.choseAt[seat] = at;
  withdraw(state, seat);
  const other = bots ? (await computer()).computerBid(table, bots) : hidden?.card;
  state.hidden = other === undefined ? { seat, card: args.card } : undefined;
  if (other === undefined) return waitFor(game.people.filter((_, place) => place !== seat));
  const pair: Pair<number> = seat === 0 ? [args.card, other] : [other, args.card];
  playRound(table, pair);
  bids.push(pair);
  return isTacticsOver(table) ? end(game, act) : waitFor(game.people);
};

// The question is put on the board, because Discord may not show a private reply to a button far up the channel.
const askToResign: SeatedMove = ({ state, next }, { at, seat }) => {
  const asked = state.resigning ?? [];
  if (asked.some((question) => question.seat === seat)) return refuse(say(({ refusals }) => refusals.asked));
  state.resigning = [...asked, { seat, at }];
  return next;
};

const concede = answering((game, act) => {
  game.state.resigned = act.seat;
  return end(game, act);
});

const playOn = answering(({ state, next }, { seat }) => {
  withdraw(state, seat);
  return next;
});

/** Only someone who has pressed Resign can answer its question. */
function answering(make: SeatedMove): SeatedMove {
  return (game, act) => {
    const question = game.state.resigning?.find(({ seat }) => seat === act.seat);
    if (!question) return refuse(say(({ refusals }) => refusals.notAsked));
    return act.at - question.at < DOUBLE_CLICK_MS ? IGNORE : make(game, act);
  };
}

function withdraw(state: TacticsState, seat: TacticsSeat): void {
  state.resigning = state.resigning?.filter((question) => question.seat !== seat);
}

export function stopTactics(game: TacticsGame, stopping: Stopping): Over | Promise<Over> {
  const [loser] = stopping.losers;
  if (loser === undefined || game.state.frame.kind === 'waiting') return callOff('cancelled');
  if (stopping.why === 'stopped') game.state.resigned = loser === 0 ? 0 : 1;
  else game.state.claimed = loser === 0 ? 1 : 0;
  return end(game, stopping);
}

export const MOVES: GameButton<TacticsState, StoredScript>[] = [
  move(BID, inPlay(choose)),
  move(RESIGN, inPlay(askToResign)),
  move(CONCEDE, inPlay(concede)),
  move(PLAY_ON, inPlay(playOn)),
];

function inPlay<Given>(make: SeatedMove<Given>): Move<TacticsState, Given> {
  return (game, act) =>
    game.state.frame.kind === 'choosing'
      ? make(game, { ...act, seat: act.seat === 0 ? 0 : 1 })
      : STALE_BUTTON;
}

async function end(game: TacticsGame, reading: Reading): Promise<Over> {
  const { state } = game;
  if (state.bots) return OVER;
  if (state.bids.length === 0) state.unrated ??= 'unplayed';
  if (!state.unrated) state.ratings = await rate(reading, endOf(scriptOf(game)).winner);
  return OVER;
}
