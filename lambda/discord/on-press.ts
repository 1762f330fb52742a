import { type Changed, change, onBoard, type Refused } from '../referee/change.ts';
import { isLeftBehind } from '../referee/game.ts';
import { resume } from '../referee/moves.ts';
import type { Move } from '../referee/rules.ts';
import { shout } from '../referee/shout.ts';
import { timeOf } from '../referee/snowflake.ts';
import { forget } from '../referee/stats.ts';
import { AFTER_GAME, showOutcome } from './after-game.ts';
import { FORGET_ID, KEEP_ID, parseButtonId } from './button-ids.ts';
import type { Press } from './interaction.ts';
import { linesFor } from './languages/catalogue.ts';
import { explain, type Request, refuse } from './request.ts';
import { ACKNOWLEDGE, type Reply, update, updateButtons } from './responses.ts';
import { confirmReset } from './stats-commands.ts';
import { boardView, retiredView } from './views/board.ts';
import { button, notice } from './views/message.ts';

export async function onPress(request: Request, { customId, isOnPrivateMessage }: Press): Promise<Reply> {
  const { kinds, ports, caller, lines } = request;
  if (customId === KEEP_ID) return update(notice(lines.replies.kept));
  if (customId === FORGET_ID) {
    await forget(ports.records, caller.person.id, timeOf(caller.id));
    return update(notice(lines.replies.forgotten));
  }
  const pressed = parseButtonId(customId);
  if (!pressed) return refuse(request, 'staleButton');
  const { action, game: id, page } = pressed;
  if (action === 'reset') return confirmReset(request, id, page);
  const onButton =
    AFTER_GAME.get(action) ?? kinds.find(({ buttons }) => Object.hasOwn(buttons, action))?.buttons[action];
  if (onButton) return onButton(request, id, page);

  const isShout = kinds.some(({ shoutButton }) => shoutButton === action);
  if (!isShout && action !== 'resume' && !kinds.some(({ moves }) => Object.hasOwn(moves, action)))
    return refuse(request, 'staleButton');
  if (isOnPrivateMessage) return update(notice(lines.notices.private));
  const result = await (isShout
    ? shout(ports, id, caller)
    : change(ports, id, caller, onBoard(moveOf(action))));
  if (result === 'stored') return ACKNOWLEDGE;
  return 'refusal' in result ? refused(request, id, result) : changed(request, customId, result);
}

function moveOf(action: string): Move {
  return (game, caller, now) => {
    const move = action === 'resume' ? resume : game.rules.moves[action];
    return move ? move(game, caller, now) : 'staleButton';
  };
}

/** A message that the dealer will never draw again is put right by the answer to a press on it. */
function refused(request: Request, id: string, result: Refused): Promise<Reply> | Reply {
  const { refusal, game } = result;
  if (!game || refusal === 'over') return showOutcome(request, id, game);
  return isLeftBehind(game, request.caller.message)
    ? update(retiredView(game, 'moved'))
    : explain(request, result);
}

function changed(request: Request, customId: string, { game, was }: Changed): Reply {
  // The final frame must wait for the replay that it offers, so the button gives a sign meanwhile.
  if (game.frame.kind === 'final')
    return was === 'final'
      ? ACKNOWLEDGE
      : updateButtons([button(linesFor(game.place.locale).buttons.ending, customId)]);
  // At any other time the dealer may be drawing.
  return was === 'waiting' || was === 'paused' ? update(boardView(request, game)) : ACKNOWLEDGE;
}
