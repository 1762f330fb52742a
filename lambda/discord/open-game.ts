import { change, offBoard } from '../referee/change.ts';
import { type AnyGame, type Game, isSeated } from '../referee/game.ts';
import { newGame, type Opening, open } from '../referee/opening.ts';
import { kindNamed } from '../referee/rules.ts';
import { type Request, refuse, tell } from './request.ts';
import { post, type Reply } from './responses.ts';
import { boardView } from './views/board.ts';
import { linkTo } from './views/message.ts';

/** Opens a game of the named kind, and answers with its board or with why not. */
export async function openGame<Live extends AnyGame>(
  request: Request,
  kind: string,
  begin: (seed: string, now: number) => Opening<Live>,
): Promise<Reply> {
  const { kinds, ports, caller, lines, missingPermission } = request;
  if (missingPermission) return tell(lines.replies.privateBoard(lines.permissions[missingPermission]));
  const seed = request.newSeed();
  const now = ports.clock.now();
  const fresh = newGame(caller, kindNamed(kinds, kind), seed, begin(seed, now) as Opening, now);
  const opened = await open(ports, caller, fresh);
  if (typeof opened === 'string') return refuse(request, opened);
  if ('busyWith' in opened) return tell(await meet(request, fresh, opened.busyWith));
  const view = boardView(request, opened.game);
  const challenged = opened.mayPing && fresh.rules.challenged(opened.game);
  if (!challenged) return post(view);
  const content = `<@${challenged}>\n${view.content}`;
  return post({ ...view, content, allowed_mentions: { parse: [], users: [challenged] } });
}

/** Whoever presses for a game that is already open means to play in that one. */
async function meet(
  { ports, caller, lines: { replies } }: Request,
  wanted: Game,
  open: Game,
): Promise<string> {
  if (caller.button && open.rules === wanted.rules) {
    const { game } = await change(ports, open.id, caller, offBoard(open.rules.enter));
    if (game && (game.rules.isOpenToAll || isSeated(game, caller.person.id)))
      return replies.entered(linkTo(open));
  }
  return replies[open.frame.kind === 'waiting' ? 'lobbyOpen' : 'busy'](linkTo(open));
}
