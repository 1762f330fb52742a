import { command, type Person, type Scorebook } from '../../door/index.ts';
import { COLOUR, message } from '../../drawing/message.ts';
import { fitLine, fitName } from '../../drawing/names.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { scopeOf, scorebooksOf } from '../../referee/game.ts';
import { recordOf } from '../../referee/leaderboard.ts';
import { skipUnreadable } from '../../referee/ports.ts';
import { totalsOf } from '../../referee/stats.ts';
import { together } from '../../together.ts';
import type { SlashCommand } from '../commands.ts';
import { type Reply, type Request, tell, whisper } from '../request.ts';
import { clubHere, withSettings } from '../server-settings.ts';

export const STATS_COMMAND: SlashCommand = command(
  'snap stats',
  say(({ commands }) => commands.stats),
  { user: { allowed: 'user', description: say(({ commands }) => commands.user) } },
  (request, { user }) => stats(request, user ?? request.caller.person),
);

async function stats(request: Request, { id, name }: Person): Promise<Reply> {
  const { kinds, ports, caller, locale } = request;
  const club = clubHere(await withSettings(request));
  // A title may be waiting to be written.
  await club.settle().catch(skipUnreadable);
  const row = await ports.records.loadStats(id, scopeOf(caller.venue));
  const played = (book: Scorebook): number => book.played(totalsOf(book, row));
  const books = scorebooksOf(kinds)
    .filter(played)
    .sort((one, other) => played(other) - played(one));
  if (!row || books.length === 0)
    return tell(
      request,
      say(({ stats }) => stats.none(fitName(name))),
    );
  const rules = await club.rules();
  const fields = await together(books, async (book) =>
    book.fields(await linesIn(book.lines, locale), recordOf(ports.records, book, rules, row), {
      club,
      numbers: numbersIn(locale),
    }),
  );
  const { stats: lines, bars } = await linesIn(LINES, locale);
  const description = rules.barred.includes(id) ? bars.notice : undefined;
  const title = fitLine(name, lines.title);
  return whisper(message({ title, description, color: COLOUR.table, fields: fields.flat() }));
}
