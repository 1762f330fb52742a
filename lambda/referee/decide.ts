import { type Game, isEnding } from './game.ts';
import type { Tick } from './ports.ts';
import type { Showing } from './rules.ts';
import { isSilenced, tickDueBy } from './schedule.ts';
import { frameEnd, READY_MS } from './timing.ts';
import { hasToken } from './tokens.ts';

export type Decision =
  | { step: 'drop' }
  | { step: 'wait'; tick: Tick; until: number }
  | { step: 'advance'; showing: Showing }
  | { step: 'repair' | 'relocate' | 'end' | 'wind up' };

/** A tick that comes this much later than its frame's end has probably sat out a fault. */
const INTERRUPTION_MS = 8000;
const DROP: Decision = { step: 'drop' };

/** What a tick should do. It may be late, a duplicate, or left by a dealer that crashed. */
export function decide({ awaits, ...tick }: Tick, game: Game | null, now: number): Decision {
  if (awaits && (game?.rev ?? -1) < awaits.rev) {
    const again = { ...tick, awaits: { ...awaits, retries: awaits.retries - 1 } };
    return awaits.retries > 0 ? { step: 'wait', tick: again, until: now + READY_MS } : DROP;
  }
  if (!game || game.schedule.asleep || tick.claim < game.schedule.oldestLiveClaim) return DROP;

  // A crowd queues a tick each, and only the one whose move was saved is needed.
  if (awaits?.by && !game.handled.includes(awaits.by)) return DROP;

  const { frame, delivery, schedule } = game;
  if (schedule.isWindingUp) return { step: 'wind up' };
  // Its stats and replay need no call to Discord, and a press can draw its last frame.
  if (isEnding(game) && isSilenced(game, now)) return { step: 'end' };
  const { shownAt, isGuess } = tick;
  const knowsTheBoard = tick.claim === schedule.claim && shownAt !== undefined;
  if (!knowsTheBoard && now < tickDueBy(game)) return { step: 'wait', tick, until: tickDueBy(game) };
  const isFlipOpen = frame.kind === 'final' && frame.isFlipOpen && !game.archived;
  if (!knowsTheBoard || (delivery.isOutdated && !isFlipOpen)) {
    // An open flip is settled where it was shown, if it can be, and the board relocates with the next frame.
    const relocates = delivery.relocation && (frame.kind !== 'flip' || !hasToken(game, now));
    return { step: relocates ? 'relocate' : 'repair' };
  }
  if (frame.kind === 'waiting' && now < frame.deadline) return { step: 'wait', tick, until: frame.deadline };
  const wasInterrupted = now > (frameEnd(game, delivery.drawnAt) ?? now) + INTERRUPTION_MS;
  return { step: 'advance', showing: { shownAt, isGuess, wasInterrupted } };
}
