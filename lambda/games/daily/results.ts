// A finished try: where it stands, and sharing it.
import { dailyScore } from '../../../core/games/daily.ts';
import { COUNTED_DAYS, dayPoints, pointsToBeat } from '../../../core/games/month.ts';
import { lastChance, streakOn, wasJustForgiven } from '../../../core/games/streak.ts';
import {
  type Answer,
  type Club,
  countdown,
  endOfDay,
  IGNORE,
  isUnaimed,
  type Message,
  monthOf,
  type Replay,
  refuse,
  STALE_BUTTON,
  show,
  small,
  timeOf,
  UNAIMED,
} from '../../door/index.ts';
import { showPoints, showTime, type Words } from './heading.ts';
import { LINES, say } from './lines/index.ts';
import { type DailyRecord, dayLists, monthRows, showPlace } from './lists.ts';
import { isListedOn, listOn, pointsIn } from './records.ts';
import { DAILY_BOOK } from './scorebook.ts';
import {
  type DailyState,
  type DailyVisit,
  DOUBLE_CLICK_MS,
  dayOf,
  hasLapsed,
  type StoredScript,
} from './state.ts';
import { resultView, sharedView } from './views.ts';

const SHARED_LEADERS = 5;

/** All that the rows under a score are made from. */
interface Result {
  words: Words;
  club: Club;
  record: DailyRecord;
  replay: Replay<StoredScript>;
  day: number;
}

/** The visitor's own result, or `null` if the replay is someone else's. */
export async function resultFor(visit: DailyVisit, replay: Replay<StoredScript>): Promise<Message | null> {
  if (replay.users[0] !== visit.person.id) return null;
  const words = await visit.look(LINES, 'player');
  if (replay.script.isPractice) return resultView(words, replay, []);
  const result = await resultOf(visit, words, replay);
  const { record, club, day } = result;
  const { next, nextIsOpen } = words.lines.daily;
  return resultView(words, replay, [
    ...(await dayRows(result)),
    ...whyUnlisted(result),
    ...(await monthRows(words, record, monthOf(day))),
    ...toBeatRows(result),
    ...streakRows(result),
    ...streakNews(result),
    day < club.today ? nextIsOpen : next(countdown(endOfDay(club.calendar, day))),
  ]);
}

/** Posts a result to the channel, once. */
export async function share(visit: DailyVisit, replay: Replay<StoredScript>): Promise<Answer<DailyState>> {
  const { person, pressed, at } = visit;
  if (replay.users[0] !== person.id || replay.script.isPractice) return STALE_BUTTON;
  // Share takes the place of Snap!, so a press that was meant for a 21st flip must not post anything.
  const appearedAt = pressed?.editedAt ?? replay.board?.shownAt ?? 0;
  if (at - appearedAt < DOUBLE_CLICK_MS) return IGNORE;
  if (isUnaimed(visit, appearedAt)) return UNAIMED;

  const words = await visit.look(LINES, 'channel');
  const result = await resultOf(visit, words, replay);
  const { record, club, day } = result;
  // By then its list has given way to a later day's.
  if (hasLapsed(club, day)) return refuse(say(({ daily }) => daily.tooOldToShare));
  const rows = [
    ...(await dayRows(result)),
    ...(await monthRows(words, record, monthOf(day))),
    ...streakRows(result),
  ];
  const fields = await visit.leaders(DAILY_BOOK, dayLists(words, club.today, SHARED_LEADERS));
  const once = { key: `share#${replay.id}`, otherwise: say(({ daily }) => daily.shared) };
  return show('channel', sharedView(words, replay, person.name, rows, fields), once);
}

async function resultOf(visit: DailyVisit, words: Words, replay: Replay<StoredScript>): Promise<Result> {
  const day = dayOf(replay.id, replay.script);
  return { words, club: await visit.club(), record: await visit.record(DAILY_BOOK), replay, day };
}

async function dayRows({ words, club, record, replay: { script }, day }: Result): Promise<string[]> {
  const { daily } = words.lines;
  const best = record.totals.bestMs[script.rule];
  const rows = best ? [daily.labelled(daily.best, showTime(words, best))] : [];
  if (!isListedOn(record.standing, day)) return rows;
  const own = await record.placeOn(listOn(day));
  const place = daily.labelled(
    day === club.today ? daily.place : daily.placeYesterday,
    showPlace(words, own?.place),
  );
  return [`${place} · ${showPoints(words, dayPoints(dailyScore(script).totalMs))}`, ...rows];
}

function whyUnlisted({ words, record, replay, day }: Result): string[] {
  if (isListedOn(record.standing, day)) return [];
  return [words.lines.unlisted[record.whyUnlisted(timeOf(replay.id)) ?? 'other']];
}

/** On a month's last day there is no further one. */
function toBeatRows({ words, record, day }: Result): string[] {
  const { counting, toBeat } = words.lines.monthly;
  const days = pointsIn(record.standing, monthOf(day));
  if (days.length === 0 || monthOf(day + 1) !== monthOf(day)) return [];
  return [
    small(days.length < COUNTED_DAYS ? counting(days.length) : toBeat(showPoints(words, pointsToBeat(days)))),
  ];
}

function streakRows({ words, club, record }: Result): string[] {
  const { daily } = words.lines;
  const days = streakOn(record.totals.streak, club.today, club.calendar.shortDays);
  return days > 0 ? [`🔥 ${daily.labelled(daily.streak, daily.days(days))}`] : [];
}

function streakNews({ words, club: { calendar }, record }: Result): string[] {
  const { daily, streak: lines } = words.lines;
  const { streak } = record.totals;
  if (!streak) return [];
  return [
    ...(wasJustForgiven(streak, calendar.shortDays) ? [lines.forgiven] : []),
    ...(streak.ended ? [lines.ended(daily.days(streak.ended))] : []),
    small(lines.lapses(countdown(endOfDay(calendar, lastChance(streak, calendar.shortDays))))),
  ];
}
