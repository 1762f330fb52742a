// Stores a shout under the time in its interaction's id. The dealer judges it when the flip is due: see flips.ts.

import { answerOnBoard } from '../discord/moves.ts';
import { ACKNOWLEDGE, type Reply, type Request } from '../discord/request.ts';
import type { Act, GameKind, Move, Phrase } from '../door/index.ts';
import { linkTo } from '../drawing/message.ts';
import { resume } from '../games/parts/pauses.ts';
import type { PartLines } from '../kit/lines/en.ts';
import { LINES, say } from '../kit/lines/index.ts';
import { type Flipping, flipStart } from '../kit/shouting/flips.ts';
import { linesIn } from '../languages/catalogue.ts';
import { MAX_SEAT_PRESSES } from '../store/press-store.ts';
import { type Caller, type Game, isForeign, isLeftBehind, isSeated } from './game.ts';
import { type Changed, change, type Refused } from './move.ts';
import type { Ports } from './ports.ts';
import { pressOf } from './quick-shout.ts';
import { isSilenced, isStalled } from './schedule.ts';
import { tokensRunOut } from './tokens.ts';

/** A kind of game in which people shout at flips. A channel holds one such game at a time. */
export interface ShoutedKind<
  State extends Flipping = Flipping,
  Script = unknown,
  Own extends PartLines = PartLines,
> extends GameKind<State, Script, Own> {
  shouts: {
    /** Anyone may shout, with no seat. Their presses go to items of their own, and its frames carry a timestamp. */
    isOpenToAll: boolean;
    /** What someone with no seat is told. */
    stranger: Phrase;
    /** Whether any round is over. */
    hasPlayed(game: Game<State>): boolean;
    /** Whether a shout made `at` this time still counts, though its round's result is showing. */
    isStraggler?(game: Game<State>, at: number): boolean;
  };
}

export type ShoutedGame = Game<Flipping> & { kind: ShoutedKind };

export function isShouted(game: Game): game is ShoutedGame {
  return 'shouts' in game.kind;
}

export function onShouted(make: (game: ShoutedGame, act: Act) => ReturnType<Move>): Move {
  return (game, act) => (isShouted(game) ? make(game, act) : 'staleButton');
}

function isAtTable(game: Game, user: string): boolean {
  return user === game.host || isSeated(game, user);
}

export const resumeShouting: Move = onShouted((game, { caller, now }) => {
  const { isOpenToAll, stranger } = game.kind.shouts;
  if (isSilenced(game, now)) return 'silenced';
  if (!isOpenToAll && !isAtTable(game, caller.person.id)) return stranger;
  if (!caller.pressed && tokensRunOut(game, now)) return pressOnBoard(game);
  game.state.heardAt = Math.max(game.state.heardAt, now);
  return resume(game, now);
});

/** Answers a press of `Snap!` that `storeShout` could not store. */
export async function pressSnap(request: Request, kind: ShoutedKind, id: string): Promise<Reply> {
  const { ports, caller } = request;
  const game = await ports.games.load(id);
  const isOwn = game && isShouted(game) && game.kind === kind && !isForeign(game, caller);
  const result = isOwn
    ? await shout(ports, game, caller)
    : ({ refusal: game ? 'staleButton' : 'over', game: null } as const);
  return result === 'stored' ? ACKNOWLEDGE : answerOnBoard(request, id, result);
}

/** Stores a shout in a game that has been read, or else resumes that game. */
export async function shout(
  ports: Ports,
  game: ShoutedGame,
  caller: Caller,
): Promise<'stored' | Changed | Refused> {
  const { presses, clock } = ports;
  const { id, state, kind } = game;
  const now = clock.now();
  if (caller.pressed?.isPrivate) return { refusal: 'privateBoard', game };
  if (game.ending || state.frame.kind === 'paused' || isStalled(game, now) || isSilenced(game, now))
    return change(ports, id, caller, resumeShouting, caller.pressed ? 'board' : 'elsewhere');
  if (!kind.shouts.isOpenToAll && !isSeated(game, caller.person.id))
    return { refusal: kind.shouts.stranger, game };
  if (isLeftBehind(game, caller)) return { refusal: 'staleButton', game };

  const press = pressOf(caller);
  if (kind.shouts.isOpenToAll) await presses.makeRoom(id, press, flipStart(game));
  const isStored = kind.shouts.isOpenToAll
    ? await presses.addOwn(id, press)
    : (game.presses.times[press.person.id]?.length ?? 0) < MAX_SEAT_PRESSES &&
      (await presses.add(id, press, { dueAfter: 0 }));
  if (!isStored) await presses.addAlone(id, press);
  return 'stored';
}

/** Only a press can bring the board a new token. The button is named in the board's language. */
function pressOnBoard(game: ShoutedGame): Phrase {
  return async (locale) => {
    const { buttons } = await linesIn(LINES, game.venue.locale);
    const label = game.state.frame.kind === 'paused' ? buttons.resume : buttons.snap;
    return say(({ replies }) => replies.pressOnBoard(label, linkTo(game)))(locale);
  };
}
