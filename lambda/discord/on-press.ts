import { change, type Move, onBoard } from '../referee/change.ts';
import * as moves from '../referee/moves.ts';
import { shout } from '../referee/shout.ts';
import { timeOf } from '../referee/snowflake.ts';
import { forget } from '../referee/stats.ts';
import { AFTER_GAME } from './after-game.ts';
import { FORGET_ID, type GameButton, KEEP_ID, parseButtonId } from './button-ids.ts';
import { type Desk, type OnButton, refuse } from './desk.ts';
import type { Press } from './interaction.ts';
import { ACKNOWLEDGE, type Reply, update } from './responses.ts';
import { boardView } from './views/board.ts';
import { notice } from './views/message.ts';

const HANDLERS: Record<GameButton | 'page', OnButton> = {
  snap,
  join: moving(moves.join),
  leave: moving(moves.leave),
  start: moving(moves.start),
  cancel: moving(moves.cancel),
  resume: moving(moves.resume),
  accept: moving(moves.accept),
  decline: moving(moves.decline),
  skip: moving(moves.skip),
  ...AFTER_GAME,
};

export async function onPress(desk: Desk, { customId }: Press): Promise<Reply> {
  const { ports, caller, lines } = desk;
  if (customId === KEEP_ID) return update(notice(lines.replies.kept));
  if (customId === FORGET_ID) {
    await forget(ports.records, caller.person.id, timeOf(caller.id));
    return update(notice(lines.replies.forgotten));
  }
  const button = parseButtonId(customId);
  if (!button || !Object.hasOwn(HANDLERS, button.action)) return refuse(desk, 'staleButton');
  return HANDLERS[button.action as GameButton](desk, button.game, button.page);
}

async function snap(desk: Desk, id: string): Promise<Reply> {
  const result = await shout(desk.ports, id, desk.caller);
  return result === 'stored' || result === 'woke' ? ACKNOWLEDGE : refuse(desk, result);
}

function moving(move: Move): OnButton {
  return async (desk, id) => {
    const changed = await change(desk.ports, id, desk.caller, onBoard(move));
    if (typeof changed === 'string') return refuse(desk, changed);
    return changed.mayDraw ? update(boardView(changed.game, desk.emojis)) : ACKNOWLEDGE;
  };
}
