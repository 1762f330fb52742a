import { command, type GameKind, type Leaderboard, type Scorebook } from '../../door/index.ts';
import { COLOUR, message, notice } from '../../drawing/message.ts';
import { linesIn, say } from '../../languages/catalogue.ts';
import { scopeOf, scorebooksOf } from '../../referee/game.ts';
import { timeOf } from '../../snowflake.ts';
import type { SlashCommand } from '../commands.ts';
import { post, type Reply, type Request, refuseWith, whisper } from '../request.ts';
import { withSettings } from '../server-settings.ts';
import { listFields } from '../views/lists.ts';

export function leaderboardCommand(kinds: readonly GameKind[]): SlashCommand {
  const books = scorebooksOf(kinds);
  const names = books.flatMap(({ leaderboard }) => leaderboard?.name ?? []);
  return command(
    'snap leaderboard',
    say(({ commands }) => commands.leaderboard),
    {
      period: { allowed: ['month', 'all'], description: say(({ commands }) => commands.period) },
      game: { allowed: names, description: say(({ commands }) => commands.game) },
    },
    async (request, { period, game = names[0] }) => {
      const book = books.find(({ leaderboard }) => leaderboard?.name === game);
      return showLeaderboard(await withSettings(request), book, period);
    },
  );
}

async function showLeaderboard(
  request: Request,
  book: Scorebook | undefined,
  period?: 'month' | 'all',
): Promise<Reply> {
  const { ports, caller } = request;
  if (!book?.leaderboard) return refuseWith(request, 'unknownCommand');
  const { show } = book.leaderboard;
  const wordedIn = async (locale: string): Promise<Leaderboard> =>
    show(await linesIn(book.lines, locale), { period, at: timeOf(caller.id) });

  const scope = scopeOf(caller.venue);
  const { title, lists, buttons = [] } = await wordedIn(caller.venue.locale);
  const shown = await listFields(
    ports.records,
    book,
    { scope, season: await ports.records.season(scope) },
    lists,
  );
  if (shown.fields.length > 0) return post(message({ title, color: COLOUR.gold, ...shown }, buttons));
  const own = await wordedIn(request.locale);
  return whisper(notice(own.empty, own.buttons ?? []));
}
