import { change, type Refused } from '../referee/change.ts';
import type { Game } from '../referee/game.ts';
import { askToRelocate, stop } from '../referee/moves.ts';
import type { Move } from '../referee/rules.ts';
import { shout } from '../referee/shout.ts';
import { isNewer } from '../referee/snowflake.ts';
import type { CommandSpec } from './command-spec.ts';
import { explain, type Request, refuse, tell } from './request.ts';
import { post, type Reply } from './responses.ts';
import { arrivingView } from './views/board.ts';

/** These reach whichever game holds the channel. */
export const CHANNEL_COMMANDS: CommandSpec[] = [
  { name: 'snap shout', describe: ({ commands }) => commands.shout, run: shoutHere },
  { name: 'snap board', describe: ({ commands }) => commands.board, run: relocateHere },
  { name: 'snap stop', describe: ({ commands }) => commands.stop, run: stopHere },
];

/** Only the dealer knows whether a shout was in time and right, so the reply promises neither. */
async function shoutHere(request: Request): Promise<Reply> {
  const { ports, caller, lines } = request;
  const id = await holderHere(request);
  const game = id === null ? null : await ports.games.load(id);
  if (!game) return refuse(request, 'noGame');
  if (game.frame.kind === 'waiting') return tell(lines.replies.notDealing);
  const result = await shout(ports, game.rules, game.id, caller);
  if (result === 'stored') return tell(lines.replies.shouted);
  return 'refusal' in result ? explainHere(request, result) : tell(lines.replies.resumed);
}

async function relocateHere(request: Request): Promise<Reply> {
  const { lines, missingPermission } = request;
  if (missingPermission) return tell(lines.replies.privateBoard(lines.permissions[missingPermission]));
  return changeHere(request, askToRelocate, (game) => post(arrivingView(request, game)));
}

function stopHere(request: Request): Promise<Reply> {
  return changeHere(request, stop, () => tell(request.lines.replies.stopped));
}

async function changeHere(request: Request, move: Move, reply: (game: Game) => Reply): Promise<Reply> {
  const id = await holderHere(request);
  if (id === null) return refuse(request, 'noGame');
  const result = await change(request.ports, id, request.caller, move);
  return 'refusal' in result ? explainHere(request, result) : reply(result.game);
}

/** A repeat of a command that was meant for the last game must not reach the next. */
async function holderHere({ ports, caller }: Request): Promise<string | null> {
  const id = await ports.games.holderOf({ of: 'channel', id: caller.place.channel });
  return id === null || isNewer(id, caller.id) ? null : id;
}

function explainHere(request: Request, result: Refused): Reply {
  return result.refusal === 'over' ? refuse(request, 'noGame') : explain(request, result);
}
