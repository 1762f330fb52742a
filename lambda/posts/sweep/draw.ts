// What a post says. The games give their own parts, through the door.

import { dateOf } from '../../calendar.ts';
import { gameRow } from '../../discord/views/turns.ts';
import type { GameKind } from '../../door/index.ts';
import { COLOUR, type Message, message, small } from '../../drawing/message.ts';
import { LANGUAGES, linesIn } from '../../languages/catalogue.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { clubOf } from '../../referee/club.ts';
import { type LiveGame, scorebooksOf } from '../../referee/game.ts';
import { openChallenges } from '../../referee/game-lists.ts';
import type { Ports } from '../../referee/ports.ts';
import { together } from '../../together.ts';
import { LINES } from '../lines/index.ts';
import { nextInvitation, type Post } from '../schedule.ts';
import { timestamp } from '../status.ts';
import type { Stored } from '../store.ts';

/** With more, the fullest post would not fit a phone's screen. */
const CHALLENGE_ROWS = 2;

export function drawPost(
  kinds: readonly GameKind[],
  ports: Ports,
  schedule: Stored,
  post: Post,
): Promise<Message> {
  const locale = schedule.settings.language ?? schedule.plan.locale;
  return post.kind === 'morning'
    ? drawMorning(kinds, ports, schedule, post.day, locale)
    : drawInvitation(kinds, locale);
}

async function drawMorning(
  kinds: readonly GameKind[],
  ports: Ports,
  schedule: Stored,
  day: number,
  locale: string,
): Promise<Message> {
  const now = ports.clock.now();
  const { morning: lines } = await linesIn(LINES, locale);
  const club = clubOf(ports.records, scorebooksOf(kinds), {
    scope: schedule.server,
    calendar: schedule.calendar,
    now,
  });
  const given = await together(kinds, async (kind) =>
    kind.morning?.({
      lines: await linesIn(kind.lines, locale),
      numbers: numbersIn(languageOf(locale)),
      club,
      day,
    }),
  );
  const parts = given.filter((part) => part !== undefined);
  const paragraphs = parts.flatMap((part) => part.paragraphs);

  const party = nextInvitation(schedule, now);
  const toJoin = [
    ...(await challengeRows(await openChallenges(ports, schedule.server), locale)),
    ...(party ? [`**🎉 ${lines.party}** · ${timestamp(party.at, party.day === day ? 't' : 'F')}`] : []),
  ];
  if (toJoin.length > 0) paragraphs.push(toJoin.join('\n'));

  const embed = { title: dateIn(locale, day), description: paragraphs.join('\n\n'), color: COLOUR.gold };
  return message(
    embed,
    parts.flatMap((part) => part.buttons),
  );
}

async function challengeRows(open: LiveGame[], locale: string): Promise<string[]> {
  if (open.length === 0) return [];
  const { morning: lines } = await linesIn(LINES, locale);
  const shown = open.length > CHALLENGE_ROWS ? open.slice(0, CHALLENGE_ROWS - 1) : open;
  const more = shown === open ? [] : [small(lines.more(open.length - shown.length))];
  return [
    `**⚔️ ${lines.challenges}**`,
    ...(await together(shown, (game) => gameRow(game, '', locale))),
    ...more,
  ];
}

async function drawInvitation(kinds: readonly GameKind[], locale: string): Promise<Message> {
  const kind = kinds.find(({ invitation }) => invitation);
  if (!kind?.invitation) throw new Error('no game has an invitation');
  return kind.invitation(await linesIn(kind.lines, locale));
}

/** As in "Friday, January 1". */
function dateIn(locale: string, day: number): string {
  const language = languageOf(locale);
  const date = dateOf(day).toLocaleDateString(language, {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
  return date.charAt(0).toLocaleUpperCase(language) + date.slice(1);
}

/** A post in English keeps to English dates. */
function languageOf(locale: string): string {
  return LANGUAGES.has(locale) || locale.startsWith('en') ? locale : 'en-US';
}
