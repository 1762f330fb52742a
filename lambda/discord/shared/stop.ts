// `/snap stop` ends the game that holds the channel, or else one of the others that are played there.
import { buttonType, command } from '../../door/index.ts';
import { button, COLOUR, code, inRows, message, notice, STYLE } from '../../drawing/message.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { sayOfTurns, TURN_LINES } from '../../languages/turns/index.ts';
import { holderHere, mayStop, stop } from '../../referee/channel.ts';
import { conclude } from '../../referee/ending.ts';
import { type LiveGame, scopeOf, takesTurns } from '../../referee/game.ts';
import { gamesIn } from '../../referee/game-lists.ts';
import { change } from '../../referee/move.ts';
import { GAME_OVER } from '../../referee/refusals.ts';
import { hasToken } from '../../referee/tokens.ts';
import { isChallenge } from '../../referee/turns.ts';
import { isNewer } from '../../snowflake.ts';
import { together } from '../../together.ts';
import { onPress, type SharedButton } from '../buttons.ts';
import type { SlashCommand } from '../commands.ts';
import { explain, inPrivate, post, type Reply, type Request, refuseWith, tell, whisper } from '../request.ts';
import { boardView } from '../views/board.ts';
import { gameRow } from '../views/turns.ts';
import { KEEP } from './forget.ts';

const STOP = buttonType('stop');
const BUTTONS_IN_A_ROW = 3;
/** Four rows of buttons, and one for Cancel. */
const MOST_OFFERED = 4 * BUTTONS_IN_A_ROW;

export const STOP_COMMAND: SlashCommand = command(
  'snap stop',
  say(({ commands }) => commands.stop),
  {},
  stopHere,
);

export const STOP_BUTTON: SharedButton = onPress(
  STOP,
  async (request, id) => (await stopGame(request, id)) ?? explain(request, GAME_OVER),
);

async function stopHere(request: Request): Promise<Reply> {
  const { ports, caller } = request;
  const holder = await holderHere(ports.games, caller);
  const reply = holder && (await stopGame(request, holder.id));
  if (reply) return reply;

  // A repeat of this command must not reach a game that was opened after it.
  const here = (await gamesIn(ports, scopeOf(caller.venue), caller.venue.channel)).filter(
    ({ id }) => !isNewer(id, caller.id),
  );
  const [first, ...others] = here.filter((game) => mayStop(game, caller));
  if (!first)
    return here.length > 0
      ? tell(
          request,
          sayOfTurns(({ stopping }) => stopping.notYours),
        )
      : refuseWith(request, 'noGame');
  // Days of play must not be lost to a command that was meant for a race which has just ended.
  if (others.length > 0 || takesTurns(first)) return askWhich(request, [first, ...others]);
  return (await stopGame(request, first.id)) ?? refuseWith(request, 'noGame');
}

/** `null` if the game was over already. */
async function stopGame(request: Request, id: string): Promise<Reply | null> {
  const { ports, caller, emojis, locale } = request;
  const result = await change(ports, id, caller, stop(ports, caller), 'elsewhere');
  if ('refusal' in result) return result.refusal === GAME_OVER ? null : explain(request, result.refusal);
  const { game } = result;
  if (game.turns) {
    // Its result is stored at once, since the next game between its players may depend on it.
    const replay = await conclude(ports, game);
    // An old board can no longer be edited, so its players would not hear of this.
    if (!hasToken(game, ports.clock.now())) return post(await boardView(emojis, game, replay));
  }
  return inPrivate(request, notice((await linesIn(LINES, locale)).replies.stopped));
}

async function askWhich({ caller, locale }: Request, all: LiveGame[]): Promise<Reply> {
  const [{ stopping, list }, { buttons }] = await Promise.all([
    linesIn(TURN_LINES, locale),
    linesIn(LINES, locale),
  ]);
  const games = all
    .toSorted((one, other) => Number(isChallenge(one)) - Number(isChallenge(other)))
    .slice(0, MOST_OFFERED);
  const rows = await together(
    games,
    async (game, index) => `${code(index + 1)} ${await gameRow(game, caller.person.id, locale)}`,
  );
  if (all.length > games.length) rows.push(list.more(all.length - games.length));
  const choices = games.map(({ id }, index) => button(stopping.button(index + 1), STOP.id(id), STYLE.danger));
  const embed = { description: [stopping.which, '', ...rows].join('\n'), color: COLOUR.wrong };
  return whisper(message(embed, ...inRows(choices, BUTTONS_IN_A_ROW), [button(buttons.cancel, KEEP.action)]));
}
