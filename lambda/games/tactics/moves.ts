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
  countdown,
  type GameButton,
  IGNORE,
  isUnaimed,
  lazy,
  type Move,
  move,
  OVER,
  type Over,
  type Reading,
  refuse,
  STALE_BUTTON,
  seatedAt,
  waitFor,
} from '../../door/index.ts';
import { say } from './lines/index.ts';
import { rate } from './ratings.ts';
import { endOf, type StoredScript, scriptOf, type TacticsGame, type TacticsState } from './state.ts';

const CLAIM_MS = 5 * 60_000;
/** Longer than a double click, and shorter than it takes to see a new prize and choose a card for it. */
const DOUBLE_CLICK_MS = 750;

/** `row` only keeps the ids of the two hands distinct. */
export const BID = buttonType('bid', 'round', 'card', 'row');
export const RESIGN = buttonType('resign');
export const CONCEDE = buttonType('concede');
export const PLAY_ON = buttonType('playon');
export const CLAIM = buttonType('claim');

const computer = lazy(() => import('../../../core/games/tactics-computer.ts'));

type SeatedMove<Given = unknown> = Move<TacticsState, Given & { seat: TacticsSeat }>;

const choose: SeatedMove<{ args: { round: number; card: number } }> = async (game, act) => {
  const { at, seat, args } = act;
  const { state } = game;
  const { hidden, bids, bots } = state;
  const joinedAt = seatedAt(game, game.people[seat]);
  // The cards have just taken the place of Accept or Rematch, or of the last round's cards.
  if (isUnaimed(act, joinedAt) || at - state.choseAt[seat] < DOUBLE_CLICK_MS) return IGNORE;
  if (args.round !== bids.length + 1) return refuse(say(({ refusals }) => refusals.roundOver));
  if (hidden?.seat === seat) return refuse(say(({ replies }) => replies.chosen(hidden.card)));
  const table = dealTactics(game.seed, bids);
  if (!holds(table, seat, args.card)) return refuse(say(({ replies }) => replies.spent(args.card)));

  state.choseAt[seat] = at;
  if (state.resigning?.seat === seat) state.resigning = undefined;
  const other = bots ? (await computer()).computerBid(table, bots) : hidden?.card;
  state.hidden = other === undefined ? { seat, card: args.card } : undefined;
  if (other === undefined) return waitFor(game.people.filter((_, place) => place !== seat));
  const pair: Pair<number> = seat === 0 ? [args.card, other] : [other, args.card];
  playRound(table, pair);
  bids.push(pair);
  return isTacticsOver(table) ? end(game, act) : waitFor(game.people);
};

// The question is put on the board. An answer in private could not redraw a board whose tokens have expired.
const askToResign: SeatedMove = ({ state, next }, { at, seat }) => {
  if (state.resigning?.seat === seat) return IGNORE;
  state.resigning = { seat, at };
  return next;
};

const concede: SeatedMove = async (game, act) => {
  const { resigning } = game.state;
  if (resigning?.seat !== act.seat) return askToResign(game, act);
  if (act.at - resigning.at < DOUBLE_CLICK_MS) return IGNORE;
  game.state.resigned = act.seat;
  return end(game, act);
};

const playOn: SeatedMove = ({ state, next }, { at }) => {
  if (!state.resigning || at - state.resigning.at < DOUBLE_CLICK_MS) return IGNORE;
  state.resigning = undefined;
  return next;
};

const claim: SeatedMove = async (game, act) => {
  const { at, seat } = act;
  const { state } = game;
  if (state.hidden?.seat !== seat) return refuse(say(({ refusals }) => refusals.chooseFirst));
  const from = state.choseAt[seat] + CLAIM_MS;
  if (at < from) return refuse(say(({ replies }) => replies.claimFrom(countdown(from))));
  state.claimed = seat;
  return end(game, act);
};

export const MOVES: GameButton<TacticsState, StoredScript>[] = [
  move(BID, inPlay(choose)),
  move(RESIGN, inPlay(askToResign)),
  move(CONCEDE, inPlay(concede)),
  move(PLAY_ON, inPlay(playOn)),
  move(CLAIM, inPlay(claim)),
];

function inPlay<Given>(make: SeatedMove<Given>): Move<TacticsState, Given> {
  return (game, act) =>
    game.state.frame.kind === 'choosing'
      ? make(game, { ...act, seat: act.seat === 0 ? 0 : 1 })
      : STALE_BUTTON;
}

async function end(game: TacticsGame, reading: Reading): Promise<Over> {
  if (!game.state.bots) game.state.ratings = await rate(reading, endOf(scriptOf(game)).winner);
  return OVER;
}
