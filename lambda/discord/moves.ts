// Answers a press on a game's board.
import { refuse, SHOUT, STALE_BUTTON } from '../door/index.ts';
import { button, isSameFrame, notice } from '../drawing/message.ts';
import { claim } from '../referee/claims.ts';
import { conclude } from '../referee/ending.ts';
import {
  isForeign,
  isLeftBehind,
  isSeated,
  type LiveGame,
  type Pressed,
  waitsForPeople,
} from '../referee/game.ts';
import { byRules, type Changed, change, type Refused } from '../referee/move.ts';
import { type Change, GAME_OVER, PRIVATE_BOARD } from '../referee/refusals.ts';
import { ANSWER_LIMIT_MS } from '../referee/schedule.ts';
import { resume, shout } from '../referee/shouts.ts';
import { showOutcome } from './after-game.ts';
import { onPress, type SharedButton } from './buttons.ts';
import {
  ACKNOWLEDGE,
  explain,
  type Reply,
  type Request,
  refusePrivateBoard,
  replaceWith,
  update,
} from './request.ts';
import { boardView, RESUME, retiredView } from './views/board.ts';
import { CLAIM } from './views/turns.ts';

/** The buttons that the referee answers on any game's board. */
export const BOARD_BUTTONS: SharedButton[] = [
  onPress(SHOUT.seats, (request, id) => pressShout(request, id, 'seats')),
  onPress(SHOUT.anyone, (request, id) => pressShout(request, id, 'anyone')),
  onPress(
    CLAIM,
    async (request, id) =>
      refusePrivateBoard(request) ?? changeOnBoard(request, id, claim(request.ports, request.caller)),
  ),
  onPress(RESUME, (request, id) => changeOnBoard(request, id, resume(request.caller))),
];

/** Two kinds may give a move the same action, so the game that was pressed says which move it is. */
export function pressMove(request: Request, { action, game: id, args: given }: Pressed): Promise<Reply> {
  const { ports, caller } = request;
  return changeOnBoard(request, id, (game, now) => {
    const pressed = game.kind.buttons.find(({ type }) => type.action === action);
    const args = pressed?.type.read(given);
    if (pressed?.on !== 'board' || !args) return STALE_BUTTON;
    if (!pressed.isOpenToAll && !isSeated(game, caller.person.id)) return refuse(game.kind.stranger);
    return byRules(ports, caller, (own, act) => pressed.make(own, { ...act, args }))(game, now);
  });
}

/** For a shout that could not be stored without reading the game. */
async function pressShout(request: Request, id: string, from: keyof typeof SHOUT): Promise<Reply> {
  const { ports, caller } = request;
  const game = await ports.games.load(id);
  if (!game) return showOutcome(request, id, null);
  if (game.kind.shouts?.from !== from || isForeign(game, caller)) return explain(request, STALE_BUTTON);
  const result = await shout(ports, game, caller);
  return result === 'stored' ? ACKNOWLEDGE : answerOnBoard(request, id, result);
}

async function changeOnBoard(request: Request, id: string, make: Change): Promise<Reply> {
  return answerOnBoard(request, id, await change(request.ports, id, request.caller, make, 'board'));
}

/** Draws the board if the dealer will not. A message that is out of date is put right, even by a refused press. */
async function answerOnBoard(request: Request, id: string, result: Changed | Refused): Promise<Reply> {
  if (!('refusal' in result)) return { ...(await showChange(request, result)), aside: result.aside };
  const { refusal, game } = result;
  if (refusal === GAME_OVER) return showOutcome(request, id, game);
  if (refusal === PRIVATE_BOARD && refusal.reason) return replaceWith(request, refusal.reason);
  if (game && isLeftBehind(game, request.caller)) return update(await retiredView(game, 'moved'));
  return (game && (await catchUp(request, game))) ?? explain(request, refusal);
}

async function showChange(
  { ports, emojis, caller }: Request,
  { game, wasWaiting, meanwhile }: Changed,
): Promise<Reply> {
  if (wasWaiting) return update(await boardView(emojis, game, await conclude(ports, game)));
  if (!meanwhile || !caller.pressed) return ACKNOWLEDGE;
  const sign = button(await meanwhile(game.venue.locale), `${caller.pressed.action}:${game.id}`);
  const { components, allowed_mentions } = notice('', [sign]);
  return update({ components, allowed_mentions });
}

/** Redraws a waiting board that missed its last frame, as when AutoMod dropped that answer without a word. */
async function catchUp({ ports, caller, emojis }: Request, stored: LiveGame): Promise<Reply | undefined> {
  if (!waitsForPeople(stored) || ports.clock.now() - stored.delivery.drawnAt < ANSWER_LIMIT_MS) return;
  if (isSameFrame(caller.pressed?.embed, await boardView(emojis, stored))) return;
  const result = await change(ports, stored.id, caller, () => undefined, 'board');
  if ('refusal' in result || !result.wasWaiting) return;
  const { game } = result;
  return {
    ...update(await boardView(emojis, game)),
    async ifBlocked() {
      game.delivery.hidesNames = true;
      await ports.games.save(game, 'keep');
      return update(await boardView(emojis, game));
    },
  };
}
