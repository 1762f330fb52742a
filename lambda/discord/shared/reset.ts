import { type ButtonType, buttonType, command, type Person, type Phrase } from '../../door/index.ts';
import { type Button, button, notice, STYLE } from '../../drawing/message.ts';
import { fitName } from '../../drawing/names.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { scopeOf } from '../../referee/game.ts';
import { MOST_BARRED, type RecordStore } from '../../referee/ports.ts';
import { resetStanding } from '../../referee/stats.ts';
import { timeOf } from '../../snowflake.ts';
import { onPress, type SharedButton } from '../buttons.ts';
import type { SlashCommand } from '../commands.ts';
import { type Reply, type Request, refuseWith, replaceWith, whisper } from '../request.ts';
import { KEEP } from './forget.ts';

/** Its id holds a user's id where others hold a game's, or `EVERYONE`. */
const RESET = buttonType('reset');
const EVERYONE = '0';
/** The ids of these hold a user's. */
const BAR = buttonType('bar');
const UNBAR = buttonType('unbar');

export const RESET_COMMAND: SlashCommand = command(
  'snap reset',
  say(({ commands }) => commands.reset),
  { user: { allowed: 'user', description: say(({ commands }) => commands.resetUser) } },
  (request, { user }) => askToReset(request, user),
);

export const RESET_BUTTONS: SharedButton[] = [
  forManagers(RESET, async (records, user, scope, at) => {
    await (user === EVERYONE ? records.startSeason(scope, at) : resetStanding(records, user, scope, at));
    return say(({ replies }) => (user === EVERYONE ? replies.newSeason : replies.reset));
  }),

  forManagers(BAR, async (records, user, scope, at) => {
    // A bar only stops new standings. The old ones go first, so that a fault cannot leave someone barred and listed.
    await resetStanding(records, user, scope, at);
    const isBarred = await records.bar(scope, user);
    return say(({ replies, bars }) => (isBarred ? bars.done : `${replies.reset}\n${bars.full(MOST_BARRED)}`));
  }),

  forManagers(UNBAR, async (records, user, scope) => {
    await records.unbar(scope, user);
    return say(({ bars }) => bars.lifted);
  }),
];

/** The right is checked again at the press, since it may have been taken away since the question. */
function forManagers(
  type: ButtonType,
  act: (records: RecordStore, user: string, scope: string, at: number) => Promise<Phrase>,
): SharedButton {
  return onPress(type, async (request, user) => {
    const { ports, caller } = request;
    if (!caller.mayManageServer) return refuseWith(request, 'mayNotReset');
    return replaceWith(request, await act(ports.records, user, scopeOf(caller.venue), timeOf(caller.id)));
  });
}

async function askToReset(request: Request, person: Person | undefined): Promise<Reply> {
  const { ports, caller, locale } = request;
  if (!caller.mayManageServer) return refuseWith(request, 'mayNotReset');
  const { replies, buttons, bars } = await linesIn(LINES, locale);
  const ask = (question: string, ...answers: Button[]): Reply =>
    whisper(notice(question, [...answers, button(buttons.cancel, KEEP.action)]));
  const reset = button(buttons.reset, RESET.id(person?.id ?? EVERYONE), STYLE.danger);
  if (!person) return ask(replies.confirmSeason, reset);

  const name = `**${fitName(person.name)}**`;
  const { barred } = await ports.records.listRules(scopeOf(caller.venue));
  if (barred.includes(person.id))
    return ask(bars.confirmLift(name), button(bars.letBack, UNBAR.id(person.id), STYLE.primary));
  const question = replies.confirmReset(name);
  return barred.length < MOST_BARRED
    ? ask(`${question}\n\n${bars.offer}`, reset, button(bars.keepOff, BAR.id(person.id), STYLE.danger))
    : ask(`${question}\n\n${bars.full(MOST_BARRED)}`, reset);
}
