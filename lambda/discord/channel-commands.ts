import type { Refusal } from '../referee/caller.ts';
import { type Changed, change } from '../referee/change.ts';
import { askToRelocate, stop } from '../referee/moves.ts';
import { kindNamed, type Move } from '../referee/rules.ts';
import { shout } from '../referee/shout.ts';
import type { CommandSpec } from './command-spec.ts';
import { type Request, refuse, tell } from './request.ts';
import { post, type Reply } from './responses.ts';
import { arrivingView } from './views/board.ts';

/** These reach whichever game holds the channel. */
export const CHANNEL_COMMANDS: CommandSpec[] = [
  { name: 'snap shout', describe: ({ commands }) => commands.shout, run: shoutHere },
  { name: 'snap board', describe: ({ commands }) => commands.board, run: relocateHere },
  { name: 'snap stop', describe: ({ commands }) => commands.stop, run: stopHere },
];

async function shoutHere(request: Request): Promise<Reply> {
  const { kinds, ports, caller, lines } = request;
  const id = await ports.games.holderOf(caller.place.channel);
  if (id === null) return refuse(request, 'noGame');
  const result = await shout(ports, id, caller);
  if (result === 'woke') return tell(lines.replies.resumed);
  if (result !== 'stored') return refuse(request, result === 'over' ? 'noGame' : result);
  const game = await ports.games.load(id);
  return tell(lines.replies[game ? kindNamed(kinds, game.rules.name).shoutReply(game, caller) : 'tooLate']);
}

async function relocateHere(request: Request): Promise<Reply> {
  if (request.repliesArePrivate) return refuse(request, 'privateBoard');
  const asked = await changeHere(request, askToRelocate);
  return typeof asked === 'string' ? refuse(request, asked) : post(arrivingView(request, asked.game));
}

async function stopHere(request: Request): Promise<Reply> {
  const stopped = await changeHere(request, stop);
  return typeof stopped === 'string' ? refuse(request, stopped) : tell(request.lines.replies.stopped);
}

async function changeHere({ ports, caller }: Request, move: Move): Promise<Changed | Refusal> {
  const id = await ports.games.holderOf(caller.place.channel);
  const changed = id === null ? 'over' : await change(ports, id, caller, move);
  return changed === 'over' ? 'noGame' : changed;
}
