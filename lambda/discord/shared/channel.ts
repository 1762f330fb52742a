// `/snap shout` and `board`, which act on a game in the channel.
import { command, type Refusal } from '../../door/index.ts';
import { say } from '../../languages/catalogue.ts';
import { bringBoard, holderHere } from '../../referee/channel.ts';
import { isSeated, type LiveGame, scopeOf, seatOf } from '../../referee/game.ts';
import { gamesIn } from '../../referee/game-lists.ts';
import { change } from '../../referee/move.ts';
import { ownPart } from '../../referee/outcomes.ts';
import { GAME_OVER } from '../../referee/refusals.ts';
import { shout } from '../../referee/shouts.ts';
import { awaitedSeats } from '../../referee/turns.ts';
import { timeOf } from '../../snowflake.ts';
import type { SlashCommand } from '../commands.ts';
import { explain, post, type Reply, type Request, refusePrivateBoard, refuseWith, tell } from '../request.ts';
import { arrivingView } from '../views/board.ts';

export const CHANNEL_COMMANDS: SlashCommand[] = [
  command(
    'snap shout',
    say(({ commands }) => commands.shout),
    {},
    shoutHere,
  ),
  command(
    'snap board',
    say(({ commands }) => commands.board),
    {},
    boardHere,
  ),
];

async function shoutHere(request: Request): Promise<Reply> {
  const { ports, caller } = request;
  const game = await holderHere(ports.games, caller);
  if (!game?.kind.shouts) return refuseWith(request, 'noGame');
  if (game.next.is === 'waiting')
    return tell(
      request,
      say(({ replies }) => replies.notDealing),
    );
  const result = await shout(ports, game, caller);
  if (result !== 'stored' && 'refusal' in result && result.refusal.reason)
    return explainHere(request, result.refusal);
  const fate = result === 'stored' ? game.kind.shouts.fate(ownPart(game), timeOf(caller.id)) : 'resumed';
  return tell(
    request,
    say(({ replies }) => replies[fate]),
  );
}

async function boardHere(request: Request): Promise<Reply> {
  const { ports, caller, emojis } = request;
  const refused = refusePrivateBoard(request);
  if (refused) return refused;
  const game = (await holderHere(ports.games, caller)) ?? (await ownGameHere(request));
  if (!game) return refuseWith(request, 'noGame');
  const result = await change(ports, game.id, caller, bringBoard(caller), 'elsewhere');
  return 'refusal' in result
    ? explainHere(request, result.refusal)
    : post(await arrivingView(emojis, result.game));
}

/** The caller's own game in this channel, and of several, one that waits for them. */
async function ownGameHere({ ports, caller: { person, venue } }: Request): Promise<LiveGame | undefined> {
  const here = await gamesIn(ports, scopeOf(venue), venue.channel);
  const own = here.filter((game) => isSeated(game, person.id));
  return own.find((game) => awaitedSeats(game).includes(seatOf(game, person.id))) ?? own[0];
}

function explainHere(request: Request, refusal: Refusal): Promise<Reply> {
  return refusal === GAME_OVER ? refuseWith(request, 'noGame') : explain(request, refusal);
}
