import type { Command, GameKind, OtherButton } from '../game-kind.ts';
import { type Person, scopeOf, scorebooksOf } from '../referee/game.ts';
import { timeOf } from '../referee/snowflake.ts';
import { forget, resetStanding } from '../referee/stats.ts';
import { together } from '../referee/together.ts';
import { buttonType, onButton } from './buttons.ts';
import { command } from './commands.ts';
import { STYLE } from './constants.ts';
import { LINES, linesIn, say } from './languages/catalogue.ts';
import { type Reply, type Request, refuse, replaceWith, tell, whisper } from './request.ts';
import { button, COLOUR, code, message, notice, small } from './views/message.ts';
import { fitLine, fitName } from './views/names.ts';

const FORGET = buttonType('forget');
const KEEP = buttonType('keep');
/** Its id holds a user's id where others hold a game's, or `EVERYONE`. */
const RESET = buttonType('reset');
const EVERYONE = '0';
const OTHER_COMMANDS = ['shout', 'board', 'stop', 'stats', 'leaderboard', 'reset', 'forget'] as const;

/** The command and the buttons with which someone has themselves forgotten. */
export const FORGETTING: readonly string[] = ['snap forget', FORGET.action, KEEP.action];

/** The commands that belong to no game. */
export function sharedCommands(kinds: readonly GameKind[]): Command[] {
  const books = scorebooksOf(kinds).filter((book) => book.leaderboard);
  return [
    command(
      'snap stats',
      say(({ commands }) => commands.stats),
      { user: { allowed: 'user', description: say(({ commands }) => commands.user) } },
      (request, { user }) => stats(request, user ?? request.caller.person),
    ),
    command(
      'snap leaderboard',
      say(({ commands }) => commands.leaderboard),
      {
        period: { allowed: ['month', 'all'], description: say(({ commands }) => commands.period) },
        game: { allowed: books.map(({ name }) => name), description: say(({ commands }) => commands.game) },
      },
      (request, { period, game }) =>
        (books.find(({ name }) => name === game) ?? books[0])?.leaderboard?.(request, period) ??
        refuse(request, 'unknownCommand'),
    ),
    command(
      'snap reset',
      say(({ commands }) => commands.reset),
      { user: { allowed: 'user', description: say(({ commands }) => commands.resetUser) } },
      (request, { user }) => askToReset(request, user),
    ),
    command(
      'snap help',
      say(({ commands }) => commands.help),
      {},
      help,
    ),
    command(
      'snap forget',
      say(({ commands }) => commands.forget),
      {},
      askToForget,
    ),
  ];
}

export const SHARED_BUTTONS: OtherButton[] = [
  onButton(KEEP, (request) =>
    replaceWith(
      request,
      say(({ replies }) => replies.kept),
    ),
  ),

  onButton(FORGET, async (request) => {
    await forget(request.ports.records, request.caller.person.id, timeOf(request.caller.id));
    return replaceWith(
      request,
      say(({ replies }) => replies.forgotten),
    );
  }),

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

async function askToForget({ locale }: Request): Promise<Reply> {
  const { replies, buttons } = await linesIn(LINES, locale);
  return whisper(
    notice(replies.confirmForget, [
      button(buttons.erase, FORGET.action, STYLE.danger),
      button(buttons.cancel, KEEP.action),
    ]),
  );
}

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

async function stats(request: Request, { id, name }: Person): Promise<Reply> {
  const { kinds, ports, caller, locale } = request;
  const row = await ports.records.loadStats(id, scopeOf(caller.venue));
  if (!row || Object.keys(row.totals).length === 0)
    return tell(
      request,
      say(({ stats }) => stats.none(fitName(name))),
    );
  const fields = await together(scorebooksOf(kinds), (book) => book.fields(request, row));
  const title = fitLine(name, (await linesIn(LINES, locale)).stats.title);
  return whisper(message({ title, color: COLOUR.table, fields: fields.flat() }));
}

async function help({ kinds, locale, privacyPolicyUrl }: Request): Promise<Reply> {
  const { help, notices } = await linesIn(LINES, locale);
  const games = await together(kinds, async (kind) =>
    (await kind.views()).views.help(await linesIn(kind.lines, locale)),
  );
  const paragraphs = [
    ...games.flat(),
    help.deal,
    OTHER_COMMANDS.map((name) => code(`/snap ${name}`)).join(' '),
    ...(privacyPolicyUrl ? [`[${help.privacy}](<${privacyPolicyUrl}>)`] : []),
  ];
  const embed = { title: help.title, description: paragraphs.join('\n\n'), color: COLOUR.table };
  return whisper({ ...message(embed), content: small(notices.previews) });
}
