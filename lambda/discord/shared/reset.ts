import type { OtherButton } from '../../game-kind.ts';
import { type Person, scopeOf } from '../../referee/game.ts';
import { timeOf } from '../../referee/snowflake.ts';
import { resetStanding } from '../../referee/stats.ts';
import { buttonType, onButton } from '../buttons.ts';
import { command } from '../commands.ts';
import { STYLE } from '../constants.ts';
import { LINES, linesIn, say } from '../languages/catalogue.ts';
import { type Reply, type Request, refuse, replaceWith, whisper } from '../request.ts';
import { button, notice } from '../views/message.ts';
import { fitName } from '../views/names.ts';
import { KEEP } from './forget.ts';

/** Its id holds a user's id where others hold a game's, or `EVERYONE`. */
const RESET = buttonType('reset');
const EVERYONE = '0';

export const RESET_COMMAND = command(
  'snap reset',
  say(({ commands }) => commands.reset),
  { user: { allowed: 'user', description: say(({ commands }) => commands.resetUser) } },
  (request, { user }) => askToReset(request, user),
);

export const RESET_BUTTONS: OtherButton[] = [
  onButton(RESET, async (request, user) => {
    const { ports, caller } = request;
    if (!caller.mayManageServer) return refuse(request, 'mayNotReset');
    const [scope, at] = [scopeOf(caller.venue), timeOf(caller.id)];
    await (user === EVERYONE
      ? ports.records.startSeason(scope, at)
      : resetStanding(ports.records, user, scope, at));
    return replaceWith(
      request,
      say(({ replies }) => (user === EVERYONE ? replies.newSeason : replies.reset)),
    );
  }),
];

async function askToReset(request: Request, person: Person | undefined): Promise<Reply> {
  if (!request.caller.mayManageServer) return refuse(request, 'mayNotReset');
  const { replies, buttons } = await linesIn(LINES, request.locale);
  return whisper(
    notice(person ? replies.confirmReset(`**${fitName(person.name)}**`) : replies.confirmSeason, [
      button(buttons.reset, RESET.id(person?.id ?? EVERYONE), STYLE.danger),
      button(buttons.cancel, KEEP.action),
    ]),
  );
}
