// One try at the daily: what is stored of it, and what a press does to it.
import * as v from 'valibot';
import { countedMs, DAILY_FLIPS } from '../../../core/games/daily.ts';
import { MATCH_RULES } from '../../../core/games/match-rules.ts';
import {
  type Act,
  buttonType,
  type Club,
  codec,
  count,
  dayAt,
  endOfDay,
  type Game,
  type GameKind,
  IGNORE,
  type Outcome,
  OVER,
  STALE_BUTTON,
  timeOf,
  type Visit,
} from '../../door/index.ts';
import type { DailyLines } from './lines/en.ts';

export const NAME = 'daily';
/** Nobody reads a flip and answers it this soon after their last press. */
export const DOUBLE_CLICK_MS = 500;
/** Discord's limit for a first response. After this long, none can still land. */
const ANSWER_LIMIT_MS = 3000;
/** A try can be finished for this long after its day, and then that day's list is final. */
const GRACE_MS = 60 * 60_000;
/** A try that is finished at the last moment needs a little longer to be stored, and to reach its list. */
export const SETTLES_AFTER_MS = GRACE_MS + 5 * 60_000;

/** Stands in a button's id where others hold a game's. */
export const NO_GAME = '0';
/** It does what the command does. */
export const TODAY = buttonType('daily');
/** These two hold the day whose rule the player was shown. */
export const START = buttonType('attempt', 'day');
export const PRACTICE = buttonType('practise', 'day');
/** `snap` is 1 for Snap! and 0 for Pass. */
export const ANSWER = buttonType('answer', 'flip', 'snap');
export const SHARE = buttonType('share');

const script = v.object({
  rule: v.picklist(MATCH_RULES),
  isPractice: v.boolean(),
  /** The server's day on which it began. Read it with `dayOf`. */
  day: v.optional(count),
  forgivesSlowest: v.optional(v.boolean()),
  answers: v.pipe(v.array(v.object({ snap: v.boolean(), ms: count })), v.maxLength(DAILY_FLIPS)),
});
const state = v.object({
  ...script.entries,
  /** By the server's calendar as it last was, so that an answer need not read it. */
  lapsesAt: v.optional(count, 0),
  /** The press whose answer drew the open flip: its time by Discord's clock, and its message. */
  drawnBy: v.object({ at: v.number(), message: v.string() }),
});
const seeded = v.object({ ...script.entries, seed: v.string() });

export type DailyState = v.InferOutput<typeof state>;
export type StoredScript = v.InferOutput<typeof seeded>;
export type Daily = GameKind<DailyState, StoredScript, DailyLines>;
export type DailyVisit = Visit<DailyState, StoredScript>;
export type Try = Game<DailyState>;

export const stored: Daily['stored'] = {
  state: codec(state, (value) => value),
  script: codec(seeded),
};

/** A try from before servers had zones belongs to the UTC day of the press that opened it. */
export function dayOf(id: string, { day }: { day?: number }): number {
  return day ?? dayAt(timeOf(id));
}

export function lapsingOf({ calendar }: Club, day: number): number {
  return endOfDay(calendar, day) + GRACE_MS;
}

export function hasLapsed(club: Club, day: number): boolean {
  return club.now >= lapsingOf(club, day);
}

export function drawnBy({ at, pressed }: Act): DailyState['drawnBy'] {
  return { at, message: pressed?.message ?? '' };
}

/** Answers the open flip. A press that was meant for an earlier one may only ask to see it. */
export function answer(game: Try, act: Act, flip: number, snap: boolean): Outcome {
  const { state } = game;
  if (flip !== state.answers.length + 1) return askAgain(game, act);
  if (act.at - state.drawnBy.at < DOUBLE_CLICK_MS) return IGNORE;
  state.answers.push({ snap, ms: countedMs(act.at - shownAt(game, act)) });
  state.drawnBy = drawnBy(act);
  return flip === DAILY_FLIPS ? OVER : game.next;
}

/**
 * If the bot's last answer never reached its message, the open flip has not been seen, and its clock starts again.
 * Any other message is only out of date, and the clock runs on, or two messages would buy time to think.
 */
export function askAgain({ state, next }: Try, act: Act): Outcome {
  const { at, pressed } = act;
  if (pressed?.message !== state.drawnBy.message) return STALE_BUTTON;
  const isShowing = pressed.title?.endsWith(` ${state.answers.length + 1}/${DAILY_FLIPS}`);
  if (isShowing || at - state.drawnBy.at < ANSWER_LIMIT_MS) return IGNORE;
  state.drawnBy = drawnBy(act);
  return next;
}

/** Discord's time for the edit that showed the open flip, if it gives one, or else when the bot saved that flip. */
function shownAt(game: Try, { pressed }: Act): number {
  const { at, message } = game.state.drawnBy;
  const editedAt = (pressed?.message === message && pressed.editedAt) || 0;
  return editedAt >= at && editedAt <= at + ANSWER_LIMIT_MS ? editedAt : game.shownAt;
}
