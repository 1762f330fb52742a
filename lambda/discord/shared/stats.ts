import type { Command, GameKind, Scorebook } from '../../door/index.ts';
import { COLOUR, message } from '../../drawing/message.ts';
import { fitLine, fitName } from '../../drawing/names.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { type Person, scopeOf, scorebooksOf } from '../../referee/game.ts';
import { together } from '../../together.ts';
import { command } from '../commands.ts';
import { type Reply, type Request, refuse, tell, whisper } from '../request.ts';
import { withSettings } from '../server-settings.ts';

export const STATS_COMMAND = command(
  'snap stats',
  say(({ commands }) => commands.stats),
  { user: { allowed: 'user', description: say(({ commands }) => commands.user) } },
  (request, { user }) => stats(request, user ?? request.caller.person),
);

export function leaderboardCommand(kinds: readonly GameKind[]): Command {
  const books = scorebooksOf(kinds).filter((book) => book.leaderboard);
  const listName = ({ name, listedAs }: Scorebook): string => listedAs ?? name;
  return command(
    'snap leaderboard',
    say(({ commands }) => commands.leaderboard),
    {
      period: { allowed: ['month', 'all'], description: say(({ commands }) => commands.period) },
      game: { allowed: books.map(listName), description: say(({ commands }) => commands.game) },
    },
    async (request, { period, game }) => {
      const book = books.find((listed) => listName(listed) === game) ?? books[0];
      return book?.leaderboard?.(await withSettings(request), period) ?? refuse(request, 'unknownCommand');
    },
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
  const [fields, { barred }] = await Promise.all([
    together(scorebooksOf(kinds), (book) => book.fields(request, row)),
    ports.records.listRules(row.scope),
  ]);
  const { stats: lines, bars } = await linesIn(LINES, locale);
  const description = barred.includes(id) ? bars.notice : undefined;
  const title = fitLine(name, lines.title);
  return whisper(message({ title, description, color: COLOUR.table, fields: fields.flat() }));
}
