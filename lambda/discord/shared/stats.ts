import { command, type Person } from '../../door/index.ts';
import { COLOUR, message } from '../../drawing/message.ts';
import { fitLine, fitName } from '../../drawing/names.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { scopeOf, scorebooksOf } from '../../referee/game.ts';
import { recordOf } from '../../referee/leaderboard.ts';
import { timeOf } from '../../snowflake.ts';
import { together } from '../../together.ts';
import type { SlashCommand } from '../commands.ts';
import { type Reply, type Request, tell, whisper } from '../request.ts';

export const STATS_COMMAND: SlashCommand = command(
  'snap stats',
  say(({ commands }) => commands.stats),
  { user: { allowed: 'user', description: say(({ commands }) => commands.user) } },
  (request, { user }) => stats(request, user ?? request.caller.person),
);

async function stats(request: Request, { id, name }: Person): Promise<Reply> {
  const { kinds, ports, caller, locale } = request;
  const row = await ports.records.loadStats(id, scopeOf(caller.venue));
  if (!row || Object.keys(row.totals).length === 0)
    return tell(
      request,
      say(({ stats }) => stats.none(fitName(name))),
    );
  const { season, barred } = await ports.records.listRules(row.scope);
  const fields = await together(scorebooksOf(kinds), async (book) =>
    book.fields(
      await linesIn(book.lines, locale),
      recordOf(ports.records, book, season, row),
      timeOf(caller.id),
    ),
  );
  const { stats: lines, bars } = await linesIn(LINES, locale);
  const description = barred.includes(id) ? bars.notice : undefined;
  const title = fitLine(name, lines.title);
  return whisper(message({ title, description, color: COLOUR.table, fields: fields.flat() }));
}
