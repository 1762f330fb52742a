// The daily's part of a server's morning post.
import { ruleOfDay } from '../../../core/games/match-rules.ts';
import {
  column,
  DAY_MS,
  fitLine,
  type Morning,
  monthOf,
  type PostPart,
  small,
  toldApartById,
} from '../../door/index.ts';
import { playButton, showTime } from './heading.ts';
import type { DailyLines } from './lines/en.ts';
import { MOST_WINNERS, serverStreakRows, settlingOf, showTotal } from './lists.ts';
import { listOn, listOnMonth, pointsIn } from './records.ts';
import { DAILY_BOOK } from './scorebook.ts';

const LEADERS = 3;

export async function morning({ lines, numbers, club, day }: Morning<DailyLines>): Promise<PostPart> {
  const words = { lines, numbers };
  const month = monthOf(day);
  const streak = await serverStreakRows(lines, club);
  // A post that comes just after midnight on the first is too early, so the next one crowns.
  const isCrowning = club.now < settlingOf(club, month - 1) + DAY_MS;
  const champions = (isCrowning ? await club.champions() : []).filter(
    (champion) => champion.month === month - 1,
  );
  const winners = (await club.leaders(DAILY_BOOK, listOn(day - 1), MOST_WINNERS)).filter(
    ({ place }) => place === 1,
  );
  const players = winners.length > 0 ? await club.headcount(DAILY_BOOK, listOn(day - 1)) : 0;
  const leaders = await club.leaders(DAILY_BOOK, listOnMonth(month), LEADERS);

  const nameOf = toldApartById([...champions, ...winners, ...leaders]);
  const row = (user: string, line: (name: string) => string): string => fitLine(nameOf(user), line);
  const paragraphs = [
    headed(
      `👑 ${lines.monthly.champion} · ${numbers.month(month - 1)}`,
      champions.map(({ user }) => row(user, (name) => `**${name}**`)),
    ),
    [`**${lines.daily.title}**`, lines.morning.rule(lines.rules[ruleOfDay(day)].match), ...streak],
    headed(`⚡ ${lines.daily.yesterday}`, [
      ...winners.map(({ user, score }) => row(user, (name) => `${name} · ${showTime(words, score)}`)),
      ...(players > 0 ? [small(lines.morning.players(players, numbers.whole(players)))] : []),
    ]),
    headed(
      `🏆 ${numbers.month(month)}`,
      leaders.map(({ user, place, score, standing }) =>
        row(
          user,
          (name) => `${column(place, 2)} ${name} · ${showTotal(words, score, pointsIn(standing, month))}`,
        ),
      ),
    ),
  ];
  return { paragraphs: paragraphs.flatMap((rows) => rows.join('\n') || []), buttons: [playButton(lines)] };
}

/** A heading with no rows is left out. */
function headed(heading: string, rows: string[]): string[] {
  return rows.length > 0 ? [`**${heading}**`, ...rows] : [];
}
