// `/snap shout` and `board`, which act on the game that holds the channel.
import { command, type Refusal } from '../../door/index.ts';
import { say } from '../../languages/catalogue.ts';
import { bringBoard, holderHere } from '../../referee/channel.ts';
import { change } from '../../referee/move.ts';
import { ownPart } from '../../referee/outcomes.ts';
import { GAME_OVER } from '../../referee/refusals.ts';
import { shout } from '../../referee/shouts.ts';
import { timeOf } from '../../snowflake.ts';
import type { SlashCommand } from '../commands.ts';
import { explain, post, type Reply, type Request, refusePrivateBoard, tell } from '../request.ts';
import { arrivingView } from '../views/board.ts';

const NO_GAME = say(({ refusals }) => refusals.noGame);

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
  const id = await holderHere(ports.games, caller);
  const game = id === null ? null : await ports.games.load(id);
  if (!game?.kind.shouts || game.ending) return tell(request, NO_GAME);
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
  const id = await holderHere(ports.games, caller);
  if (id === null) return tell(request, NO_GAME);
  const result = await change(ports, id, caller, bringBoard(caller), 'elsewhere');
  return 'refusal' in result
    ? explainHere(request, result.refusal)
    : post(await arrivingView(emojis, result.game));
}

function explainHere(request: Request, refusal: Refusal): Promise<Reply> {
  return refusal === GAME_OVER ? tell(request, NO_GAME) : explain(request, refusal);
}
