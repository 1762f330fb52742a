import { type Changed, change, onBoard, type Refused } from '../referee/change.ts';
import { type Game, isLeftBehind } from '../referee/game.ts';
import { showOutcome } from './after-game.ts';
import { gameButtonId } from './button-ids.ts';
import { linesFor } from './languages/catalogue.ts';
import { explain, type Request } from './request.ts';
import { ACKNOWLEDGE, type Reply, update, updateButtons } from './responses.ts';
import { boardView, retiredView } from './views/board.ts';
import { button, notice } from './views/message.ts';

/** Answers a press on a live game's button. A message that the dealer will never draw again is put right. */
export async function pressBoard(
  request: Request,
  id: string,
  act: () => Promise<'stored' | Changed | Refused>,
  onRefusal: (game: Game, result: Refused) => Reply = (_, result) => explain(request, result),
): Promise<Reply> {
  if (request.isOnPrivateMessage) return update(notice(request.lines.notices.private));
  const result = await act();
  if (result === 'stored') return ACKNOWLEDGE;
  if (!('refusal' in result)) return changed(request, result);
  const { refusal, game } = result;
  if (!game || refusal === 'over') return showOutcome(request, id, game);
  return isLeftBehind(game, request.caller.message)
    ? update(retiredView(game, 'moved'))
    : onRefusal(game, result);
}

/** For a button that changes nothing, and only asks. Like any other, it revives a board that has stalled. */
export function askBoard(request: Request, id: string, reply: (game: Game) => Reply): Promise<Reply> {
  const noMove = onBoard(() => 'staleButton');
  return pressBoard(request, id, () => change(request.ports, id, request.caller, noMove), reply);
}

function changed(request: Request, { game, was }: Changed): Reply {
  // The dealer may be drawing at any other time.
  if (game.frame.kind !== 'final')
    return was === 'waiting' || was === 'paused' ? update(boardView(request, game)) : ACKNOWLEDGE;
  if (was === 'final') return ACKNOWLEDGE;
  // The final frame must wait for the replay that it offers, so the button gives a sign meanwhile.
  const pressed = gameButtonId(request.caller.button?.action ?? '', game.id);
  return updateButtons([button(linesFor(game.place.locale).buttons.ending, pressed)]);
}
