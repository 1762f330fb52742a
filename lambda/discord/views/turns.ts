// What the referee adds to the board of a game of turns, and the notices that call its players back.
import { buttonType } from '../../door/index.ts';
import {
  BLANK,
  button,
  countdown,
  type Look,
  type Message,
  notice,
  small,
  withButton,
} from '../../drawing/message.ts';
import { fitName } from '../../drawing/names.ts';
import { linesIn } from '../../languages/catalogue.ts';
import type { TurnLines } from '../../languages/turns/en.ts';
import { TURN_LINES } from '../../languages/turns/index.ts';
import { type LiveGame, linkTo } from '../../referee/game.ts';
import { awaitedSeats, claimOf, isChallenge, lapseOf } from '../../referee/turns.ts';

export const CLAIM = buttonType('claim');

/** What is left of a phone's row for names, after the longest "Waiting for". */
const NAMES_COLUMNS = 13;

/** It always adds the same number of lines, so that the buttons stay put. */
export async function withClock(view: Message, { names }: Look, game: LiveGame): Promise<Message> {
  const { clock, claims } = await linesIn(TURN_LINES, game.venue.locale);
  const rows = [small(clock.lapses(countdown(lapseOf(game))))];
  if (game.people.length > 1) {
    const awaited = awaitedSeats(game).map((seat) => names[seat] ?? '');
    const columns = Math.floor(NAMES_COLUMNS / awaited.length);
    const who = awaited.map((name) => `**${fitName(name, columns)}**`).join(', ');
    rows.unshift(`⏳ ${clock.waitsFor(who)}`, small(claimLine(clock, game) ?? BLANK));
  }
  const embeds = view.embeds.map((embed) => ({
    ...embed,
    description: [embed.description ?? [], ...rows].flat().join('\n'),
  }));
  const mayClaim = game.people.length > 1 && game.kind.stop;
  return mayClaim
    ? withButton({ ...view, embeds }, button(claims.button, CLAIM.id(game.id)))
    : { ...view, embeds };
}

export function claimLine(clock: TurnLines['clock'], game: LiveGame): string | undefined {
  const due = claimOf(game);
  return due ? clock[due.step === 'win' ? 'claim' : 'lastCall'](countdown(due.from)) : undefined;
}

/** It is made from the game's name and link alone, so it cannot give a card away. */
export async function noticeView(
  game: LiveGame,
  seats: number[],
  claimFrom: number | undefined,
): Promise<Message> {
  const { locale } = game.venue;
  const [{ notices }, title] = await Promise.all([linesIn(TURN_LINES, locale), titleOf(game, locale)]);
  const users = seats.flatMap((seat) => game.people[seat]?.id ?? []);
  const text = claimFrom
    ? `${notices.lastCall(title, linkTo(game), countdown(claimFrom))}\n${small(notices.howToFind)}`
    : `${notices.yourMove(title, linkTo(game))}\n${small(notices.howToMute)}`;
  const mentions = users.map((id) => `<@${id}>`).join(' ');
  return { ...notice(`${mentions} ${text}`), allowed_mentions: { parse: [], users } };
}

/** A game's name, linked to its board, and the people in it other than the `reader`. */
export async function gameRow(game: LiveGame, reader: string, locale: string): Promise<string> {
  const others = game.people.filter(({ id }) => id !== reader);
  const names = others.map(({ name }) => `**${fitName(name, NAMES_COLUMNS)}**`).join(', ');
  const { list } = await linesIn(TURN_LINES, locale);
  return `[${await titleOf(game, locale)}](${linkTo(game)}) · ${names || (isChallenge(game) ? list.anyone : '🤖')}`;
}

async function titleOf({ kind }: LiveGame, locale: string): Promise<string> {
  return (await kind.views()).views.help(await linesIn(kind.lines, locale)).title;
}
