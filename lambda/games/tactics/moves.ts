import {
  dealTactics,
  holds,
  isTacticsOver,
  playRound,
  type TacticsSeat,
} from '../../../core/games/tactics.ts';
import type { Pair } from '../../../core/games/war.ts';
import { buttonType, move } from '../../discord/buttons.ts';
import type { Act, Move, MoveButton } from '../../door/index.ts';
import { countdown } from '../../drawing/message.ts';
import { forPlayers } from '../../kit/seating/challenge.ts';
import { lazy } from '../../lazy.ts';
import { isUnaimed, seatedAt, seatOf } from '../../referee/game.ts';
import type { Ports } from '../../referee/ports.ts';
import { timeOf } from '../../snowflake.ts';
import { say } from './lines/index.ts';
import { rate } from './ratings.ts';
import { endOf, scriptOf, type TacticsGame, type TacticsState } from './state.ts';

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
  const { caller, ports, seat, args } = act;
  const { state } = game;
  const { hidden, bids, bots } = state;
  const joinedAt = seatedAt(game, game.people[seat]);
  // The cards have just taken the place of Accept or Rematch, or of the last round's cards.
  if (isUnaimed(caller, joinedAt) || timeOf(caller.id) - state.choseAt[seat] < DOUBLE_CLICK_MS)
    return 'ignored';
  if (args.round !== bids.length + 1) return say(({ refusals }) => refusals.roundOver);
  if (hidden?.seat === seat) return say(({ replies }) => replies.chosen(hidden.card));
  const table = dealTactics(game.seed, bids);
  if (!holds(table, seat, args.card)) return say(({ replies }) => replies.spent(args.card));

  state.choseAt[seat] = timeOf(caller.id);
  if (state.resigning?.seat === seat) state.resigning = undefined;
  const other = bots ? (await computer()).computerBid(table, bots) : hidden?.card;
  state.hidden = other === undefined ? { seat, card: args.card } : undefined;
  if (other === undefined) return;
  const pair: Pair<number> = seat === 0 ? [args.card, other] : [other, args.card];
  playRound(table, pair);
  bids.push(pair);
  if (isTacticsOver(table)) await end(game, ports);
};

// The question is put on the board. An answer in private could not redraw a board whose tokens have expired.
const askToResign: SeatedMove = ({ state }, { caller, seat }) => {
  if (state.resigning?.seat === seat) return 'ignored';
  state.resigning = { seat, at: timeOf(caller.id) };
};

const concede: SeatedMove = async (game, act) => {
  const { resigning } = game.state;
  if (resigning?.seat !== act.seat) return askToResign(game, act);
  if (timeOf(act.caller.id) - resigning.at < DOUBLE_CLICK_MS) return 'ignored';
  game.state.resigned = act.seat;
  await end(game, act.ports);
};

const playOn: SeatedMove = ({ state }, { caller }) => {
  if (!state.resigning || timeOf(caller.id) - state.resigning.at < DOUBLE_CLICK_MS) return 'ignored';
  state.resigning = undefined;
};

const claim: SeatedMove = async (game, { caller, ports, seat }) => {
  const { state } = game;
  if (state.hidden?.seat !== seat) return say(({ refusals }) => refusals.chooseFirst);
  const from = state.choseAt[seat] + CLAIM_MS;
  if (timeOf(caller.id) < from) return say(({ replies }) => replies.claimFrom(countdown(from)));
  state.claimed = seat;
  await end(game, ports);
};

export const MOVES: MoveButton<TacticsState>[] = [
  move(BID, inPlay(choose)),
  move(RESIGN, inPlay(askToResign)),
  move(CONCEDE, inPlay(concede)),
  move(PLAY_ON, inPlay(playOn)),
  move(CLAIM, inPlay(claim)),
];

function inPlay<Given>(make: SeatedMove<Given>): Move<TacticsState, Given> {
  return forPlayers((game, act: Act & Given) =>
    game.state.frame.kind === 'choosing'
      ? make(game, { ...act, seat: seatOf(game, act.caller.person.id) === 0 ? 0 : 1 })
      : 'staleButton',
  );
}

async function end(game: TacticsGame, { records }: Ports): Promise<void> {
  if (!game.state.bots) game.state.ratings = await rate(records, game, endOf(scriptOf(game)).winner);
  game.ending = { kind: 'final' };
}
