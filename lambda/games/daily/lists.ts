// The daily's leaderboards, and its part of `/snap stats`.
import type { APIEmbedField } from 'discord.js';
import { monthTotal, REGULAR_DAYS } from '../../../core/games/month.ts';
import { streakOn } from '../../../core/games/streak.ts';
import {
  type Club,
  countdown,
  endOfDay,
  firstDayOf,
  type Leaderboard,
  monthOf,
  type Period,
  type PersonalRecord,
  type Reader,
  type ShownList,
} from '../../door/index.ts';
import { playButton, showPoints, showTime, titleOf, type Words } from './heading.ts';
import type { DailyLines } from './lines/en.ts';
import { listOn, listOnMonth, pointsIn, type Standing, type Totals } from './records.ts';
import { SETTLES_AFTER_MS } from './state.ts';

const LEADERS = 10;
/** The most people who are shown as sharing a day's win. */
export const MOST_WINNERS = 3;
const TITLES_NAMED = 12;

export type DailyRecord = PersonalRecord<Totals, Standing>;

export async function leaderboard(
  lines: DailyLines,
  period: Period,
  { club, numbers }: Reader,
): Promise<Leaderboard<Standing>> {
  const words = { lines, numbers };
  const buttons = [playButton(lines)];
  if (period === 'today')
    return {
      title: titleOf(words, club.today),
      lists: dayLists(words, club.today, LEADERS),
      empty: lines.daily.empty,
      buttons,
    };

  const month = monthOf(club.today) - (period === 'month' ? 0 : 1);
  const list: ShownList<Standing> = {
    ...listOnMonth(month),
    title: `🏆 ${lines.daily.title} · ${numbers.month(month)}`,
    length: LEADERS,
    show: (total, standing) => showTotal(words, total, pointsIn(standing, month)),
    footnote: lines.monthly.rule,
  };
  const settlesAt = settlingOf(club, month);
  const settles = club.now < settlesAt ? [lines.monthly.settles(countdown(settlesAt))] : [];
  return {
    title: lines.stats.leaderboard,
    notes: [...(period === 'month' ? await serverStreakRows(lines, club) : []), ...settles],
    lists: [list],
    champions: `👑 ${lines.monthly.champions}`,
    empty: lines.monthly.empty(numbers.month(month)),
    buttons,
  };
}

/** Today's fastest, and yesterday's winner. */
export function dayLists(words: Words, today: number, length: number): ShownList[] {
  const { daily } = words.lines;
  const show = (ms: number): string => showTime(words, ms);
  return [
    { ...listOn(today), title: `⚡ ${daily.fastest}`, length, show },
    { ...listOn(today - 1), title: `🏆 ${daily.yesterday}`, length: MOST_WINNERS, lastPlace: 1, show },
  ];
}

export function showTotal({ numbers }: Words, total: number, days: number[]): string {
  return numbers.whole(total) + markFor(days);
}

/** When a month's champions are named. */
export function settlingOf({ calendar }: Club, month: number): number {
  return endOfDay(calendar, firstDayOf(month + 1) - 1) + SETTLES_AFTER_MS;
}

export async function serverStreakRows({ daily, streak }: DailyLines, club: Club): Promise<string[]> {
  const days = await club.streak();
  return days > 0 ? [`🔥 ${daily.labelled(streak.server, daily.days(days))}`] : [];
}

/** A person's total and place in a month, if they are on its list. */
export async function monthRows(words: Words, record: DailyRecord, month: number): Promise<string[]> {
  const days = pointsIn(record.standing, month);
  if (days.length === 0) return [];
  const own = await record.placeOn(listOnMonth(month));
  const total = words.lines.daily.labelled(
    words.numbers.monthAlone(month),
    showPoints(words, monthTotal(days)),
  );
  return [`${total} · ${showPlace(words, own?.place)}${markFor(days)}`];
}

/** Only the top hundred are told their place. */
export function showPlace({ lines, numbers }: Words, place: number | undefined): string {
  return place ? lines.daily.placed(numbers.whole(place)) : lines.unlisted.beyond;
}

export async function statsFields(
  lines: DailyLines,
  record: DailyRecord,
  { club, numbers }: Reader,
): Promise<APIEmbedField[]> {
  const { daily, monthly } = lines;
  const words = { lines, numbers };
  const { days, streak, bestMs, latestMs } = record.totals;
  const today = await record.placeOn(listOn(club.today));
  const rows = [
    ...(await monthRows(words, record, monthOf(club.today))),
    ...(today ? [daily.labelled(daily.place, showPlace(words, today.place))] : []),
    ...(latestMs ? [daily.labelled(daily.latest, showTime(words, latestMs))] : []),
    daily.labelled(daily.fastestEver, showTime(words, Math.min(...Object.values(bestMs)))),
    daily.labelled(daily.played, numbers.whole(days)),
    daily.labelled(daily.streak, daily.days(streakOn(streak, club.today, club.calendar.shortDays))),
    daily.labelled(daily.longest, daily.days(streak?.longest ?? 0)),
  ];
  const { titles } = record;
  const champion = {
    name: `👑 ${monthly.champion}${titles.length > 1 ? ` × ${titles.length}` : ''}`,
    value: titles
      .slice(-TITLES_NAMED)
      .map((month) => numbers.month(month))
      .reverse()
      .join('\n'),
  };
  return [{ name: '/snap daily', value: rows.join('\n') }, ...(titles.length > 0 ? [champion] : [])];
}

function markFor(days: number[]): string {
  return days.length >= REGULAR_DAYS ? ' ⭐' : '';
}
