import { DAY_MS, dayOf, streakOn } from '../../../core/games/daily.ts';
import {
  type Answer,
  countdown,
  IGNORE,
  isUnaimed,
  linesIn,
  type Message,
  type Replay,
  STALE_BUTTON,
  show,
} from '../../door/index.ts';
import type { DailyLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { DAILY_BOOK, dayLists, listOn } from './scorebook.ts';
import { type DailyState, type DailyVisit, dayOfId, hasLapsed, type StoredScript } from './state.ts';
import { resultView, sharedView } from './views.ts';

const SHARED_LEADERS = 5;

/** The visitor's own result, or `null` if the replay is someone else's. */
export async function resultFor(visit: DailyVisit, replay: Replay<StoredScript>): Promise<Message | null> {
  if (replay.users[0] !== visit.person.id) return null;
  const lines = await linesIn(LINES, visit.locale);
  if (replay.script.isPractice) return resultView(lines, replay, []);
  const { next, nextIsOpen } = lines.daily;
  const day = dayOfId(replay.id);
  const rows = await recordRows(visit, lines, replay);
  const wait = day < dayOf(visit.at) ? nextIsOpen : next(countdown((day + 1) * DAY_MS));
  return resultView(lines, replay, [...rows, wait]);
}

/** Posts a result to the channel, once. */
export async function share(visit: DailyVisit, replay: Replay<StoredScript>): Promise<Answer<DailyState>> {
  const { person, pressed, at } = visit;
  if (replay.users[0] !== person.id || replay.script.isPractice) return STALE_BUTTON;
  if (isUnaimed(visit, pressed?.editedAt ?? replay.board?.shownAt ?? 0)) return IGNORE;
  // By then its list has given way to a later day's.
  if (hasLapsed(dayOfId(replay.id), visit)) return STALE_BUTTON;

  const { lines } = await visit.look(LINES, 'channel');
  const rows = await recordRows(visit, lines, replay);
  const fields = await visit.leaders(DAILY_BOOK, dayLists(lines, dayOf(at), SHARED_LEADERS));
  const once = { key: `share#${replay.id}`, otherwise: say(({ daily }) => daily.shared) };
  return show('channel', sharedView(lines, replay, person.name, rows, fields), once);
}

/** The try's place, and its player's best and streak. Someone who has been reset or forgotten has fewer. */
async function recordRows(
  visit: DailyVisit,
  { daily, stats: labels }: DailyLines,
  { id, script }: Replay<StoredScript>,
): Promise<string[]> {
  const [day, today] = [dayOfId(id), dayOf(visit.at)];
  const record = await visit.record(DAILY_BOOK);
  const { bestMs, streak } = record.totals;
  const own = await record.placeOn(listOn(day));
  const best = bestMs[script.rule];
  return [
    [day === today ? daily.place : daily.placeYesterday, own && labels.place(own.place)],
    [daily.best, best && daily.time(best)],
    [daily.streak, streak && daily.days(streakOn(streak, today))],
  ].flatMap(([label, value]) => (value ? `${label}: **${value}**` : []));
}
