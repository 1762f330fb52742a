import {
  type ButtonType,
  buttonType,
  command,
  type GameKind,
  type Person,
  type Phrase,
} from '../../door/index.ts';
import { type Button, button, notice, STYLE } from '../../drawing/message.ts';
import { fitName } from '../../drawing/names.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { scopeOf, scorebooksOf } from '../../referee/game.ts';
import { skipUnreadable } from '../../referee/ports.ts';
import { MOST_BARRED } from '../../referee/records.ts';
import { resetStanding, TITLES } from '../../referee/stats.ts';
import { settle } from '../../referee/titles.ts';
import { together } from '../../together.ts';
import { onPress, type SharedButton } from '../buttons.ts';
import type { SlashCommand } from '../commands.ts';
import { type Reply, type Request, refuseWith, replaceWith, whisper } from '../request.ts';
import { serverHere, withSettings } from '../server-settings.ts';
import { KEEP } from './forget.ts';
import { listedBooksOf } from './leaderboard.ts';

/** The ids of these hold a user's id where others hold a game's. A reset may hold `EVERYONE` instead. */
const RESET = buttonType('reset');
const RESET_ONE_LIST = buttonType('resetlist', 'list');
const BAR = buttonType('bar');
const UNBAR = buttonType('unbar');
const EVERYONE = '0';

/** What can be reset alone: a scorebook's lists, or the titles. */
interface Part {
  /** As it is typed. */
  name: string;
  /** As it is stored. */
  key: string;
  holds: Phrase;
}

export function resetCommand(kinds: readonly GameKind[]): SlashCommand {
  const parts = partsOf(kinds);
  return command(
    'snap reset',
    say(({ commands }) => commands.reset),
    {
      user: { allowed: 'user', description: say(({ commands }) => commands.resetUser) },
      list: {
        allowed: parts.map(({ name }) => name),
        description: say(({ commands }) => commands.resetList),
      },
    },
    (request, { user, list }) =>
      askToReset(
        request,
        user,
        parts.find(({ name }) => name === list),
      ),
  );
}

export const RESET_BUTTONS: SharedButton[] = [
  forManagers(RESET, async (request, user) => {
    await reset(request, user);
    return say(({ replies }) => (user === EVERYONE ? replies.newSeason : replies.reset));
  }),

  forManagers(RESET_ONE_LIST, async (request, user, { list }) => {
    const part = partsOf(request.kinds).find(({ key }) => numberOf(key) === list);
    if (!part) return say(({ refusals }) => refusals.staleButton);
    await reset(request, user, part.key);
    return async (locale) => (await linesIn(LINES, locale)).resets.done(await part.holds(locale));
  }),

  forManagers(BAR, async (request, user) => {
    // A bar only stops new standings. The old ones go first, so that a fault cannot leave someone barred and listed.
    await reset(request, user);
    const isBarred = await request.ports.records.bar(scopeOf(request.caller.venue), user);
    return say(({ replies, bars }) => (isBarred ? bars.done : `${replies.reset}\n${bars.full(MOST_BARRED)}`));
  }),

  forManagers(UNBAR, async ({ ports, caller }, user) => {
    await ports.records.unbar(scopeOf(caller.venue), user);
    return say(({ bars }) => bars.lifted);
  }),
];

/** Without `only`, it clears every list, and no title. */
async function reset(request: Request, user: string, only?: string): Promise<void> {
  const { records } = request.ports;
  const server = serverHere(await withSettings(request));
  const books = scorebooksOf(request.kinds);
  // A month that is over gets its champions first, since its list may be about to go.
  const endsMonth =
    user === EVERYONE && (!only || books.some(({ name, monthly }) => monthly && name === only));
  await settle(records, books, server, endsMonth ? 'ignored' : 'awaited').catch(skipUnreadable);
  if (user === EVERYONE) await records.startSeason(server.scope, server.now, only);
  else await resetStanding(records, user, server.scope, server.now, only);
}

/** The right is checked again at the press, since it may have been taken away since the question. */
function forManagers<Name extends string>(
  type: ButtonType<Name>,
  act: (request: Request, user: string, args: Record<Name, number>) => Promise<Phrase>,
): SharedButton {
  return onPress(type, async (request, user, args) =>
    request.caller.mayManageServer
      ? replaceWith(request, await act(request, user, args))
      : refuseWith(request, 'mayNotReset'),
  );
}

async function askToReset(
  request: Request,
  person: Person | undefined,
  only: Part | undefined,
): Promise<Reply> {
  const { ports, caller, locale, kinds } = request;
  if (!caller.mayManageServer) return refuseWith(request, 'mayNotReset');
  const { resets, buttons, bars } = await linesIn(LINES, locale);
  const ask = (question: string, ...answers: Button[]): Reply =>
    whisper(notice(question, [...answers, button(buttons.cancel, KEEP.action)]));

  const [user, name] = [person?.id ?? EVERYONE, person && `**${fitName(person.name)}**`];
  const cleared = only ? [only] : partsOf(kinds).filter(({ key }) => key !== TITLES);
  const question = [
    name ? resets.forOne(name) : resets.forEveryone,
    ...(await together(cleared, async ({ holds }) => `- ${await holds(locale)}`)),
    '',
    only?.key === TITLES ? resets.listsStay : resets.restStays,
  ].join('\n');
  const id = only ? RESET_ONE_LIST.id(user, { list: numberOf(only.key) }) : RESET.id(user);
  const confirm = button(buttons.reset, id, STYLE.danger);
  if (!name || only) return ask(question, confirm);

  const { barred } = await ports.records.listRules(scopeOf(caller.venue));
  if (barred.includes(user))
    return ask(bars.confirmLift(name), button(bars.letBack, UNBAR.id(user), STYLE.primary));
  return barred.length < MOST_BARRED
    ? ask(`${question}\n\n${bars.offer}`, confirm, button(bars.keepOff, BAR.id(user), STYLE.danger))
    : ask(`${question}\n\n${bars.full(MOST_BARRED)}`, confirm);
}

function partsOf(kinds: readonly GameKind[]): Part[] {
  const lists = listedBooksOf(kinds).map(({ name, leaderboard, lines }) => ({
    name: leaderboard.name,
    key: name,
    holds: async (locale: string) => leaderboard.holds(await linesIn(lines, locale)),
  }));
  return [...lists, { name: TITLES, key: TITLES, holds: say(({ resets }) => resets.titles) }];
}

/** A button holds only numbers. This one is the name's first letters in base 36, so it outlasts a new game. */
function numberOf(key: string): number {
  return Number.parseInt(key.slice(0, 9), 36);
}
