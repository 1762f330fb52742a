import { change, onBoard } from '../referee/change.ts';
import { resume } from '../referee/moves.ts';
import type { Move } from '../referee/rules.ts';
import { shout } from '../referee/shout.ts';
import { timeOf } from '../referee/snowflake.ts';
import { forget } from '../referee/stats.ts';
import { AFTER_GAME } from './after-game.ts';
import { pressBoard } from './board-press.ts';
import { FORGET_ID, KEEP_ID, parseButtonId } from './button-ids.ts';
import type { Press } from './interaction.ts';
import { type OnButton, type Request, refuse } from './request.ts';
import { type Reply, update } from './responses.ts';
import { confirmReset } from './stats-commands.ts';
import { notice } from './views/message.ts';

const SHARED: ReadonlyMap<string, OnButton> = new Map([
  ...AFTER_GAME,
  ['reset', confirmReset],
  ['resume', moving(resume)],
]);

export async function onPress(request: Request, { customId }: Press): Promise<Reply> {
  const { kinds, ports, caller, lines } = request;
  if (customId === KEEP_ID) return update(notice(lines.replies.kept));
  if (customId === FORGET_ID) {
    await forget(ports.records, caller.person.id, timeOf(caller.id));
    return update(notice(lines.replies.forgotten));
  }
  const pressed = parseButtonId(customId);
  const onButton = pressed && (SHARED.get(pressed.action) ?? ownButton(kinds, pressed.action));
  return onButton ? onButton(request, pressed.game, pressed.page) : refuse(request, 'staleButton');
}

function ownButton(kinds: Request['kinds'], action: string): OnButton | undefined {
  const shouted = kinds.find(({ shoutButton }) => shoutButton === action);
  if (shouted)
    return (request, id) => pressBoard(request, id, () => shout(request.ports, shouted, id, request.caller));
  if (!kinds.some(({ moves }) => Object.hasOwn(moves, action)))
    return kinds.find(({ buttons }) => Object.hasOwn(buttons, action))?.buttons[action];
  // Two kinds may give a move the same name, so the game that was pressed says which it is.
  return moving((game, caller, now) => {
    const move = game.rules.moves[action];
    return move ? move(game, caller, now) : 'staleButton';
  });
}

function moving(move: Move): OnButton {
  return (request, id) =>
    pressBoard(request, id, () => change(request.ports, id, request.caller, onBoard(move)));
}
