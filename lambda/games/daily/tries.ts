// Finds, opens and moves on a person's try. Each answer shows them where they now stand.
import { streakOn } from '../../../core/games/daily.ts';
import { ruleOfDay } from '../../../core/games/match-rules.ts';
import { conclude, explain, play } from '../../discord/moves.ts';
import { openGame } from '../../discord/open-game.ts';
import { ACKNOWLEDGE, inPrivate, type Reply, type Request, refuse } from '../../discord/request.ts';
import { withSettings } from '../../discord/server-settings.ts';
import { boardView, stage } from '../../discord/views/board.ts';
import type { Refusal } from '../../door/index.ts';
import type { Message } from '../../drawing/message.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { type Game, scopeOf } from '../../referee/game.ts';
import { skipUnreadable } from '../../referee/ports.ts';
import { totalsOf } from '../../referee/stats.ts';
import { timeOf } from '../../snowflake.ts';
import { together } from '../../together.ts';
import { LINES } from './lines/index.ts';
import { resultFor } from './results.ts';
import { DAILY_BOOK } from './scorebook.ts';
import {
  answer,
  askAgain,
  type Daily,
  DOUBLE_CLICK_MS,
  dayOfId,
  drawnBy,
  hasLapsed,
  type Try,
} from './state.ts';
import { introView } from './views.ts';

export async function showToday(request: Request, daily: Daily): Promise<Reply> {
  return isDoubleClick(request) ? ACKNOWLEDGE : inPrivate(request, await todayView(request, daily));
}

export async function begin(
  request: Request,
  daily: Daily,
  day: number,
  what: 'try' | 'practice',
): Promise<Reply> {
  const { caller } = request;
  // After midnight the rule is another, and the player must see it first.
  if (day !== dayOfId(caller.id) || isDoubleClick(request)) return showToday(request, daily);
  const isPractice = what === 'practice';
  await loadLines(request);
  return openGame(request, daily, {
    begin: () => ({
      people: [caller.person],
      state: { rule: ruleOfDay(day), isPractice, answers: [], drawnBy: drawnBy(caller) },
    }),
    slot: isPractice
      ? undefined
      : {
          key: slotOf(request, day),
          isFree: () => false,
          whenTaken: ({ holderId }) => press(request, daily, holderId, (game) => askAgain(game, caller)),
        },
  });
}

export async function pressAnswer(
  request: Request,
  daily: Daily,
  id: string,
  flip: number,
  snap: boolean,
): Promise<Reply> {
  await loadLines(request);
  return press(request, daily, id, (game) => answer(game, request.caller, flip, snap));
}

async function press(
  request: Request,
  daily: Daily,
  id: string,
  move: (game: Try) => Refusal | undefined,
): Promise<Reply> {
  const { caller } = request;
  const isLapsed = hasLapsed(dayOfId(id), caller);
  const result = await play(request, daily, id, 'board', (game) =>
    isLapsed || game.host !== caller.person.id ? 'staleButton' : move(game),
  );
  const { game } = result;
  if ('refusal' in result && result.refusal !== 'over' && (!game || result.refusal !== 'staleButton'))
    return explain(request, result);
  if (game && (game.kind !== daily || game.host !== caller.person.id)) return refuse(request, 'staleButton');
  const view = isLapsed ? null : await viewOf(request, id, game);
  if (view) return inPrivate(request, view);
  const { tooOld } = (await linesIn(LINES, request.locale)).daily;
  return inPrivate(request, { ...(await todayView(request, daily)), content: isLapsed ? tooOld : '' });
}

/** Today's try or its result, or else the rule. A try that began just before midnight is finished first. */
async function todayView(request: Request, daily: Daily): Promise<Message> {
  const { caller, ports } = request;
  const today = dayOfId(caller.id);
  const days = hasLapsed(today - 1, caller) ? [today] : [today, today - 1];
  const [todays, yesterdays] = await together(days, (day) => ports.games.holderOf(slotOf(request, day)));
  const unfinished = !todays && yesterdays && (await ports.games.load(yesterdays).catch(skipUnreadable));
  const resumed = unfinished && !unfinished.archived && (await viewOf(request, unfinished.id, unfinished));
  if (resumed) return resumed;

  const stats = await ports.records.loadStats(caller.person.id, scopeOf(caller.venue)).catch(skipUnreadable);
  const { streak, latest } = totalsOf(DAILY_BOOK, stats);
  // An export carries stats and replays to another table, but no slots.
  const id = todays ?? (latest && dayOfId(latest) === today ? latest : null);
  const view = id && (await viewOf(request, id, await ports.games.load(id)));
  if (view) return view;
  const { look } = await stage(daily, (await withSettings(request)).emojis, { locale: request.locale }, []);
  return introView(look, today, streakOn(streak, today));
}

/** The open flip or the result. `game` is `null` once it has been cleared away. */
async function viewOf(request: Request, id: string, game: Game | null): Promise<Message | null> {
  if (game && !game.ending) return boardView(request.emojis, game);
  const replay = await (game && !game.archived
    ? conclude(request, game)
    : request.ports.records.loadReplay(id));
  return replay && resultFor(request, replay);
}

function slotOf({ caller }: Request, day: number): string {
  return `daily#${scopeOf(caller.venue)}#${caller.person.id}#${day}`;
}

/** The second click lands on whatever has taken the place of the button. */
function isDoubleClick({ caller: { id, pressed } }: Request): boolean {
  return timeOf(id) - (pressed?.editedAt ?? 0) < DOUBLE_CLICK_MS;
}

/** A flip's clock can start when it is saved, so a cold function loads its words before that. */
function loadLines({ locale }: Request): Promise<unknown> {
  return linesIn(LINES, locale);
}
