import type { AnyGame, Game } from '../referee/game.ts';
import { newGame, type Opening, open } from '../referee/opening.ts';
import { kindNamed } from '../referee/rules.ts';
import { type Request, refuse, tell } from './request.ts';
import { post, type Reply } from './responses.ts';
import { boardView } from './views/board.ts';

/** Opens a game of the named kind, and answers with its board or with why not. */
export async function openGame<Live extends AnyGame>(
  request: Request,
  kind: string,
  begin: (seed: string, now: number) => Opening<Live>,
): Promise<Reply> {
  const { kinds, ports, caller, lines } = request;
  if (request.repliesArePrivate) return refuse(request, 'privateBoard');
  const seed = request.newSeed();
  const now = ports.clock.now();
  const fresh = newGame(caller, kindNamed(kinds, kind), seed, begin(seed, now) as Opening, now);
  const game = await open(ports, caller, fresh);
  if (typeof game === 'string') return refuse(request, game);
  if ('busyWith' in game) {
    const reply = game.busyWith.frame.kind === 'waiting' ? 'lobbyOpen' : 'busy';
    return tell(lines.replies[reply](linkTo(game.busyWith)));
  }
  const view = boardView(request, game);
  const challenged = game.rules.challenged(game);
  if (!challenged) return post(view);
  return post({ ...view, content: `<@${challenged}>`, allowed_mentions: { parse: [], users: [challenged] } });
}

function linkTo({ place: { guild, channel }, delivery: { message } }: Game): string {
  return `https://discord.com/channels/${guild ?? '@me'}/${channel}${message ? `/${message}` : ''}`;
}
