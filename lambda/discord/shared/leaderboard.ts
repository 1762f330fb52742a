import {
  command,
  type GameKind,
  type Leaderboard,
  PERIODS,
  type Period,
  type Scorebook,
} from '../../door/index.ts';
import { COLOUR, type Message, message, notice } from '../../drawing/message.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { scorebooksOf } from '../../referee/game.ts';
import { together } from '../../together.ts';
import type { SlashCommand } from '../commands.ts';
import { post, type Reply, type Request, tell, whisper } from '../request.ts';
import { clubHere, withSettings } from '../server-settings.ts';
import { type FilledList, fieldsOf, readChampions, readLists } from '../views/lists.ts';

/** How many of each list an overview shows. */
const OVERVIEW_ROWS = 3;

type ListedBook = Scorebook & Required<Pick<Scorebook, 'leaderboard'>>;

interface Filled extends Leaderboard {
  filled: FilledList[];
  latestChampions: FilledList[];
}

export function listedBooksOf(kinds: readonly GameKind[]): ListedBook[] {
  return scorebooksOf(kinds).filter((book): book is ListedBook => book.leaderboard !== undefined);
}

export function leaderboardCommand(kinds: readonly GameKind[]): SlashCommand {
  const books = listedBooksOf(kinds);
  return command(
    'snap leaderboard',
    say(({ commands }) => commands.leaderboard),
    {
      period: { allowed: PERIODS, description: say(({ commands }) => commands.period) },
      game: {
        allowed: books.map(({ leaderboard }) => leaderboard.name),
        description: say(({ commands }) => commands.game),
      },
    },
    (request, { period, game }) => {
      const asked = books.filter(({ leaderboard }) => !game || leaderboard.name === game);
      const [first, ...others] = asked.filter(
        ({ leaderboard }) => !period || leaderboard.periods.includes(period),
      );
      if (first)
        return showLeaderboards(request, [first, ...others], (book) => period ?? usualPeriod(book, !game));
      const periods = [...new Set(asked.flatMap(({ leaderboard }) => leaderboard.periods))];
      const listed = periods.join(', ');
      return tell(
        request,
        say(({ replies }) =>
          replies.badOption('period', periods.length > 1 ? replies.oneOf(listed) : listed),
        ),
      );
    },
  );
}

function usualPeriod({ leaderboard, monthly }: ListedBook, isOverview: boolean): Period {
  return isOverview && monthly ? 'month' : leaderboard.periods[0];
}

/** Shows the one leaderboard that has anyone on it in full, or else the top of each. */
async function showLeaderboards(
  asking: Request,
  books: [ListedBook, ...ListedBook[]],
  periodOf: (book: ListedBook) => Period,
): Promise<Reply> {
  const request = await withSettings(asking);
  const club = clubHere(request);
  const { locale } = request.caller.venue;
  async function wordedIn(locale: string, book: ListedBook): Promise<Leaderboard> {
    return book.leaderboard.show(await linesIn(book.lines, locale), periodOf(book), {
      club,
      numbers: numbersIn(locale),
    });
  }

  const monthFirst = books.toSorted((one, other) => Number(!one.monthly) - Number(!other.monthly));
  const boards = await together(monthFirst, async (book): Promise<Filled> => {
    const board = await wordedIn(locale, book);
    const filled = await readLists(club, book, board.lists);
    return {
      ...board,
      filled,
      latestChampions: await readChampions({ club, numbers: numbersIn(locale) }, board),
    };
  });
  const shown = boards.filter(({ filled, latestChampions }) => filled.length + latestChampions.length > 0);
  if (shown.length > 1) return post(overview((await linesIn(LINES, locale)).stats.leaderboard, shown));
  if (shown[0]) return post(wholeBoard(shown[0]));
  const { empty, buttons = [] } = await wordedIn(request.locale, monthFirst[0] ?? books[0]);
  return whisper(notice(empty, buttons));
}

function wholeBoard({ title, notes = [], filled, latestChampions, empty, buttons = [] }: Filled): Message {
  const text = filled.find(({ footnote }) => footnote)?.footnote;
  const description = (filled.length > 0 ? notes : [...notes, empty]).join('\n') || undefined;
  const fields = fieldsOf([...filled, ...latestChampions]);
  return message(
    { title, description, color: COLOUR.gold, fields, ...(text && { footer: { text } }) },
    buttons,
  );
}

function overview(title: string, boards: Filled[]): Message {
  const lists = boards.flatMap(({ filled, latestChampions }) => [...filled, ...latestChampions]);
  const fields = fieldsOf(lists.map((list) => ({ ...list, rows: list.rows.slice(0, OVERVIEW_ROWS) })));
  const description = boards.flatMap(({ notes = [] }) => notes).join('\n') || undefined;
  return message(
    { title, description, color: COLOUR.gold, fields },
    boards.flatMap(({ buttons = [] }) => buttons),
  );
}
