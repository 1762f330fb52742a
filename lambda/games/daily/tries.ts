// Finds, opens and moves on a person's try. Each answer shows them where they now stand.
import { DAILY_FLIPS } from '../../../core/games/daily.ts';
import { ruleOfDay } from '../../../core/games/match-rules.ts';
import { streakOn } from '../../../core/games/streak.ts';
import {
  type Answer,
  endOfDay,
  type Found,
  IGNORE,
  linesIn,
  type Message,
  type Move,
  open,
  type Slot,
  STALE_BUTTON,
  show,
  timeOf,
  together,
  waitFor,
} from '../../door/index.ts';
import { LINES } from './lines/index.ts';
import { resultFor } from './results.ts';
import { DAILY_BOOK } from './scorebook.ts';
import {
  answer,
  askAgain,
  type DailyState,
  type DailyVisit,
  DOUBLE_CLICK_MS,
  dayOf,
  drawnBy,
  hasLapsed,
  lapsingOf,
  type StoredScript,
  type Try,
} from './state.ts';
import { introView } from './views.ts';

type DailyAnswer = Answer<DailyState>;

export async function showToday(visit: DailyVisit): Promise<DailyAnswer> {
  return isDoubleClick(visit) ? IGNORE : show('player', await todayView(visit));
}

export async function begin(visit: DailyVisit, day: number, what: 'try' | 'practice'): Promise<DailyAnswer> {
  const club = await visit.club();
  // After midnight the rule is another, and the player must see it first.
  if (day !== club.today || isDoubleClick(visit)) return showToday(visit);
  const isPractice = what === 'practice';
  await loadLines(visit);
  const people = [visit.person];
  const state = {
    rule: ruleOfDay(day),
    isPractice,
    day,
    forgivesSlowest: true,
    answers: [],
    lapsesAt: lapsingOf(club, day),
    drawnBy: drawnBy(visit),
  };
  // A day has one try, and a new practice replaces the last.
  const slot: Slot<DailyState> = {
    key: slotOf(visit, isPractice ? 'practice' : day),
    isFree: () => isPractice,
    endsHolder: isPractice,
    whenTaken: (id) => press(visit, id, askAgain),
  };
  return open<DailyState>(() => ({ people, state, next: waitFor(people) }), slot);
}

export async function pressAnswer(
  visit: DailyVisit,
  id: string,
  flip: number,
  snap: boolean,
): Promise<DailyAnswer> {
  await loadLines(visit);
  return press(visit, id, (game, act) => answer(game, act, flip, snap));
}

async function press(visit: DailyVisit, id: string, move: Move<DailyState>): Promise<DailyAnswer> {
  let isLapsed = false;
  const played = await visit.play(id, async (game, act) => {
    isLapsed = await hasTryLapsed(visit, game);
    return isLapsed || act.seat < 0 ? STALE_BUTTON : move(game, act);
  });
  const { game, refusal } = played;
  // Someone who presses an old button of their own try is shown where the try now stands.
  if (refusal && (!game || refusal !== STALE_BUTTON)) return refusal;
  if (game && game.host !== visit.person.id) return STALE_BUTTON;
  const view = isLapsed ? null : await viewOf(visit, played);
  if (view) return show('player', view);
  const { tooOld, replaced } = (await linesIn(LINES, visit.locale)).daily;
  const { calendar, today } = await visit.club();
  const isTodays = timeOf(id) >= endOfDay(calendar, today - 1);
  return show('player', { ...(await todayView(visit)), content: isTodays ? replaced : tooOld });
}

/** The server's zone may have changed, so its calendar is read again when the try seems over and before it ends. */
async function hasTryLapsed(visit: DailyVisit, { id, state }: Try): Promise<boolean> {
  if (visit.at >= state.lapsesAt || state.answers.length === DAILY_FLIPS - 1)
    state.lapsesAt = lapsingOf(await visit.club(), dayOf(id, state));
  return visit.at >= state.lapsesAt;
}

/** Today's try or its result, or else the rule. A try that began just before midnight is finished first. */
async function todayView(visit: DailyVisit): Promise<Message> {
  const club = await visit.club();
  const { today } = club;
  const days = hasLapsed(club, today - 1) ? [today] : [today, today - 1];
  const [todays, yesterdays] = await together(days, (day) => visit.holderOf(slotOf(visit, day)));
  const unfinished = !todays && yesterdays ? await visit.find(yesterdays) : null;
  const resumed = unfinished?.game && (await viewOf(visit, unfinished));
  if (resumed) return resumed;

  const { streak, latest } = await visit.totals(DAILY_BOOK);
  // An export of an earlier release carries stats and replays to another table, but no slots.
  const id = todays ?? (latest && streak?.lastDay === today ? latest : null);
  const view = id && (await viewOf(visit, await visit.find(id)));
  return (
    view ||
    introView(await visit.look(LINES, 'player'), today, streakOn(streak, today, club.calendar.shortDays))
  );
}

/** The open flip, or the result until its day has lapsed. */
async function viewOf(visit: DailyVisit, found: Found<DailyState, StoredScript>): Promise<Message | null> {
  const board = await found.board();
  if (board) return board;
  const replay = await found.replay();
  if (!replay || hasLapsed(await visit.club(), dayOf(replay.id, replay.script))) return null;
  return resultFor(visit, replay);
}

function slotOf({ scope, person }: DailyVisit, day: number | 'practice'): string {
  return `daily#${scope}#${person.id}#${day}`;
}

/** The second click lands on whatever has taken the place of the button. */
function isDoubleClick({ at, pressed }: DailyVisit): boolean {
  return at - (pressed?.editedAt ?? 0) < DOUBLE_CLICK_MS;
}

/** A flip's clock can start when it is saved, so a cold function loads its words before that. */
function loadLines({ locale }: DailyVisit): Promise<unknown> {
  return linesIn(LINES, locale);
}
