import { type Person, scopeOf } from '../referee/game.ts';
import { leadersOf, monthOf, placeOn } from '../referee/leaderboard.ts';
import type { List } from '../referee/ports.ts';
import { timeOf } from '../referee/snowflake.ts';
import { hasPlayed, resetStanding } from '../referee/stats.ts';
import { together } from '../referee/together.ts';
import { gameButtonId, KEEP_ID } from './button-ids.ts';
import type { CommandSpec } from './command-spec.ts';
import { STYLE } from './constants.ts';
import { linesFor } from './languages/catalogue.ts';
import { type OnButton, type Request, refuse, tell } from './request.ts';
import { post, type Reply, update, whisper } from './responses.ts';
import { button, notice } from './views/message.ts';
import { fitName } from './views/names.ts';
import { leaderboardView, statsView } from './views/stats.ts';

const LEADERS = { wins: 10, fastest: 5 } as const;
/** In a button's id, in place of a user's. */
const EVERYONE = '0';

export const STATS_COMMANDS: CommandSpec[] = [
  {
    name: 'snap stats',
    describe: ({ commands }) => commands.stats,
    options: { user: { allowed: 'user', describe: ({ commands }) => commands.user } },
    run: (request, { user }) => stats(request, (user as Person | undefined) ?? request.caller.person),
  },
  {
    name: 'snap leaderboard',
    describe: ({ commands }) => commands.leaderboard,
    options: { period: { allowed: ['month', 'all'], describe: ({ commands }) => commands.period } },
    run: (request, { period }) =>
      leaderboard(request, period === 'month' ? monthOf(timeOf(request.caller.id)) : null),
  },
  {
    name: 'snap reset',
    describe: ({ commands }) => commands.reset,
    options: { user: { allowed: 'user', describe: ({ commands }) => commands.resetUser } },
    run: (request, { user }) => askToReset(request, user as Person | undefined),
  },
];

export const confirmReset: OnButton = async (request, user) => {
  const { ports, caller, lines } = request;
  if (!caller.mayManageServer) return refuse(request, 'mayNotReset');
  const [scope, at] = [scopeOf(caller.place), timeOf(caller.id)];
  await (user === EVERYONE
    ? ports.records.startSeason(scope, at)
    : resetStanding(ports.records, user, scope, at));
  return update(notice(user === EVERYONE ? lines.replies.newSeason : lines.replies.reset));
};

function askToReset(request: Request, person: Person | undefined): Reply {
  const { replies, buttons } = request.lines;
  if (!request.caller.mayManageServer) return refuse(request, 'mayNotReset');
  return whisper(
    notice(person ? replies.confirmReset(`**${fitName(person.name)}**`) : replies.confirmSeason, [
      button(buttons.reset, gameButtonId('reset', person?.id ?? EVERYONE), STYLE.danger),
      button(buttons.cancel, KEEP_ID),
    ]),
  );
}

async function stats(request: Request, person: Person): Promise<Reply> {
  const { ports, caller, lines } = request;
  const row = await ports.records.loadStats(person.id, scopeOf(caller.place));
  if (!row || !hasPlayed(row)) return tell(lines.stats.none(fitName(person.name)));
  const [wins, fastest] = await together(await listsHere(request, null), (list) =>
    placeOn(ports.records, list, row),
  );
  return whisper(statsView(request, person.name, row, { wins, fastest }));
}

async function leaderboard(request: Request, month: string | null): Promise<Reply> {
  const { ports, caller, lines } = request;
  const [wins = [], fastest = []] = await together(await listsHere(request, month), (list) =>
    leadersOf(ports.records, list, LEADERS[list.by]),
  );
  if (wins.length + fastest.length === 0) return tell(lines.stats.empty);
  return post(leaderboardView(linesFor(caller.place.locale), month, wins, fastest));
}

async function listsHere({ ports, caller }: Request, month: string | null): Promise<List[]> {
  const scope = scopeOf(caller.place);
  const season = await ports.records.season(scope);
  return (['wins', 'fastest'] as const).map((by) => ({ scope, season, month, by }));
}
