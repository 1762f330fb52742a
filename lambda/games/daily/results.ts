import { DAY_MS, streakOn } from '../../../core/games/daily.ts';
import { refusePrivateBoard } from '../../discord/open-game.ts';
import { ACKNOWLEDGE, post, type Reply, type Request, refuse, tell } from '../../discord/request.ts';
import { withSettings } from '../../discord/server-settings.ts';
import { countdown, type Message } from '../../drawing/message.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { isUnaimed, scopeOf } from '../../referee/game.ts';
import { placeOn, scoreOn } from '../../referee/leaderboard.ts';
import { type Replay, skipUnreadable } from '../../referee/ports.ts';
import { totalsOf } from '../../referee/stats.ts';
import type { DailyLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { DAILY_BOOK, leaderFields, listOn, seasonOf } from './scorebook.ts';
import { dayOfId, hasLapsed, NAME, type StoredScript } from './state.ts';
import { resultView, sharedView } from './views.ts';

const SHARED_LEADERS = 5;

/** The caller's own result, or `null` if the replay is not one. */
export async function resultFor(request: Request, replay: Replay): Promise<Message | null> {
  if (!isOwn(request, replay)) return null;
  const lines = await linesIn(LINES, request.locale);
  if (replay.script.isPractice) return resultView(lines, replay, []);
  const { next, nextIsOpen } = lines.daily;
  const day = dayOfId(replay.id);
  const rows = await recordRows(request, lines, replay, await seasonOf(request));
  const wait = day < dayOfId(request.caller.id) ? nextIsOpen : next(countdown((day + 1) * DAY_MS));
  return resultView(lines, replay, [...rows, wait]);
}

/** Posts a result to the channel, once. */
export async function share(request: Request, replay: Replay<StoredScript>): Promise<Reply> {
  const { caller, ports } = request;
  if (!isOwn(request, replay) || replay.script.isPractice) return refuse(request, 'staleButton');
  if (isUnaimed(caller, caller.pressed?.editedAt ?? replay.board?.shownAt ?? 0)) return ACKNOWLEDGE;
  // By then its list has given way to a later day's.
  if (hasLapsed(dayOfId(replay.id), caller)) return refuse(request, 'staleButton');
  const refused = refusePrivateBoard(request);
  if (refused) return refused;

  const [lines, season] = [
    await linesIn(LINES, (await withSettings(request)).caller.venue.locale),
    await seasonOf(request),
  ];
  const rows = await recordRows(request, lines, replay, season);
  const fields = await leaderFields(request, lines, season, SHARED_LEADERS);
  // The claim comes last, and is read back if it seems to fail, so that a fault does not use up the one post.
  const slot = `share#${replay.id}`;
  const isClaimed = await ports.games.claimSlot(slot, caller, null).catch(() => false);
  const holder = isClaimed ? caller.id : await ports.games.holderOf(slot);
  if (holder === null) return refuse(request, 'tryAgain');
  if (holder !== caller.id)
    return tell(
      request,
      say(({ daily }) => daily.shared),
    );
  return post(sharedView(lines, replay, caller.person.name, rows, fields));
}

/** The try's place, and its player's best and streak. Someone who has been reset or forgotten has fewer. */
async function recordRows(
  request: Request,
  { daily, stats: labels }: DailyLines,
  { id, scope, script }: Replay<StoredScript>,
  season: number,
): Promise<string[]> {
  const { caller, ports } = request;
  const [day, today] = [dayOfId(id), dayOfId(caller.id)];
  const stats = await ports.records.loadStats(caller.person.id, scope).catch(skipUnreadable);
  const { bestMs, streak } = totalsOf(DAILY_BOOK, stats);
  const list = listOn(request, season, day);
  const score = stats && scoreOn(DAILY_BOOK, list, stats);
  const place = score && (await placeOn(ports.records, list, caller.person.id, score));
  const best = bestMs[script.rule];
  return [
    [day === today ? daily.place : daily.placeYesterday, place && labels.place(place)],
    [daily.best, best && daily.time(best)],
    [daily.streak, streak && daily.days(streakOn(streak, today))],
  ].flatMap(([label, value]) => (value ? `${label}: **${value}**` : []));
}

function isOwn({ caller }: Request, replay: Replay): replay is Replay<StoredScript> {
  const { game, scope, users } = replay;
  return game === NAME && scope === scopeOf(caller.venue) && users[0] === caller.person.id;
}
