// `/snap games`: a person's games of turns, the server's open challenges, and the mute.
import { buttonType, command } from '../../door/index.ts';
import { button, COLOUR, countdown, type Message, message, small } from '../../drawing/message.ts';
import { linesIn } from '../../languages/catalogue.ts';
import type { TurnLines } from '../../languages/turns/en.ts';
import { sayOfTurns, TURN_LINES } from '../../languages/turns/index.ts';
import { type LiveGame, scopeOf, seatOf } from '../../referee/game.ts';
import { gamesOf, openChallenges } from '../../referee/game-lists.ts';
import { ownPart } from '../../referee/outcomes.ts';
import { awaitedSeats, claimOf, lapseOf } from '../../referee/turns.ts';
import { together } from '../../together.ts';
import { onPress, type SharedButton } from '../buttons.ts';
import type { SlashCommand } from '../commands.ts';
import { type Request, update, whisper } from '../request.ts';
import { claimLine, gameRow } from '../views/turns.ts';
import { visitOf } from '../visit.ts';

/** Its id holds 1 to mute or 0 to unmute, where others hold a game's. */
const MUTE = buttonType('mute');
/** With their links, more would not fit the 4,096 characters of an embed. */
const MOST_SHOWN = { yourMove: 8, theirMove: 5, open: 3 } as const;

export const GAMES_COMMAND: SlashCommand = command(
  'snap games',
  sayOfTurns(({ list }) => list.command),
  {},
  async (request) => whisper(await gamesView(request)),
);

export const MUTE_BUTTON: SharedButton = onPress(MUTE, async (request, wanted) => {
  await request.ports.lists.setMuted(request.caller.person.id, wanted === '1');
  return update(await gamesView(request));
});

async function gamesView(request: Request): Promise<Message> {
  const { kinds, ports, caller, locale } = request;
  const [user, scope] = [caller.person.id, scopeOf(caller.venue)];
  const lines = await linesIn(TURN_LINES, locale);
  const [own = [], open = []] = await together(
    [() => gamesOf(ports, user, scope), () => openChallenges(ports, scope)],
    (read) => read(),
  );
  const reminders = (
    await together(kinds, async (kind) => (await kind.reminder?.(visitOf(request, kind))) ?? [])
  ).flat();
  const isMuted = await ports.lists.isMuted(user);

  own.sort((one, other) => deadlineOf(one) - deadlineOf(other));
  const isAwaited = (game: LiveGame): boolean => awaitedSeats(game).includes(seatOf(game, user));
  const sections = [
    await section(request, lines, 'yourMove', own.filter(isAwaited)),
    await section(
      request,
      lines,
      'theirMove',
      own.filter((game) => !isAwaited(game)),
    ),
    own.length === 0 ? lines.list.none : '',
    await section(
      request,
      lines,
      'open',
      open.filter(({ host }) => host !== user),
    ),
    ...reminders.map(({ text }) => text),
    isMuted ? `🔕 ${lines.list.muted}` : '',
  ];
  const description = sections.filter(Boolean).join('\n\n');
  return message({ title: lines.list.title, description, color: COLOUR.table }, [
    ...reminders.flatMap((reminder) => reminder.button ?? []),
    button(isMuted ? lines.list.unmute : lines.list.mute, MUTE.id(isMuted ? '0' : '1')),
  ]);
}

async function section(
  { caller, locale }: Request,
  { list, clock }: TurnLines,
  name: keyof typeof MOST_SHOWN,
  games: LiveGame[],
): Promise<string> {
  if (games.length === 0) return '';
  const user = caller.person.id;
  const rows = await together(games.slice(0, MOST_SHOWN[name]), async (game) => {
    const { views } = await game.kind.views();
    const seat = seatOf(game, user);
    const note =
      seat < 0 ? undefined : views.note?.(await linesIn(game.kind.lines, locale), ownPart(game), seat);
    const deadline = claimLine(clock, game) ?? clock.lapses(countdown(lapseOf(game)));
    return `${await gameRow(game, user, locale)}\n${small([note ?? [], deadline].flat().join(' · '))}`;
  });
  const more = games.length - rows.length;
  return [`**${list[name]}**`, ...rows, ...(more > 0 ? [small(list.more(more))] : [])].join('\n');
}

function deadlineOf(game: LiveGame): number {
  return Math.min(claimOf(game)?.from ?? Infinity, lapseOf(game));
}
