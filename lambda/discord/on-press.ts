import { change, onBoard } from '../referee/change.ts';
import { resume } from '../referee/moves.ts';
import type { Move } from '../referee/rules.ts';
import { shout } from '../referee/shout.ts';
import { timeOf } from '../referee/snowflake.ts';
import { forget } from '../referee/stats.ts';
import { AFTER_GAME } from './after-game.ts';
import { FORGET_ID, KEEP_ID, parseButtonId } from './button-ids.ts';
import type { Press } from './interaction.ts';
import { type Request, refuse } from './request.ts';
import { ACKNOWLEDGE, type Reply, update } from './responses.ts';
import { boardView } from './views/board.ts';
import { notice } from './views/message.ts';

export async function onPress(request: Request, { customId }: Press): Promise<Reply> {
  const { kinds, ports, caller, lines } = request;
  if (customId === KEEP_ID) return update(notice(lines.replies.kept));
  if (customId === FORGET_ID) {
    await forget(ports.records, caller.person.id, timeOf(caller.id));
    return update(notice(lines.replies.forgotten));
  }
  const button = parseButtonId(customId);
  if (!button) return refuse(request, 'staleButton');
  const { action, game, page } = button;
  const afterGame = AFTER_GAME.get(action);
  if (afterGame) return afterGame(request, game, page);
  if (action === 'resume') return makeMove(request, game, resume);
  if (kinds.some(({ shoutButton }) => shoutButton === action)) return pressShout(request, game);
  if (kinds.some(({ moves }) => Object.hasOwn(moves, action)))
    return makeMove(request, game, ownMove(action));
  return refuse(request, 'staleButton');
}

async function pressShout(request: Request, id: string): Promise<Reply> {
  const result = await shout(request.ports, id, request.caller);
  return result === 'stored' || result === 'woke' ? ACKNOWLEDGE : refuse(request, result);
}

function ownMove(action: string): Move {
  return (game, caller, now) => {
    const move = game.rules.moves[action];
    return move ? move(game, caller, now) : 'staleButton';
  };
}

async function makeMove(request: Request, id: string, move: Move): Promise<Reply> {
  const changed = await change(request.ports, id, request.caller, onBoard(move));
  if (typeof changed === 'string') return refuse(request, changed);
  return changed.mayDraw ? update(boardView(request, changed.game)) : ACKNOWLEDGE;
}
