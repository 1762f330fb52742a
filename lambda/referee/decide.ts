import type { LiveGame } from './game.ts';
import type { Appearance, Tick } from './ports.ts';
import { ANSWER_LIMIT_MS, busyUntil, frameEnd, isSilenced, isTimed } from './schedule.ts';
import { hasToken } from './tokens.ts';

export type Decision =
  | { step: 'drop' }
  | { step: 'wait'; tick: Tick; until: number }
  | { step: 'advance'; showing: Appearance }
  | { step: 'repair' | 'relocate' | 'end' | 'wind up' };

/** A tick that comes this much later than its frame's end has probably sat out a fault. */
const INTERRUPTION_MS = 8000;
const DROP: Decision = { step: 'drop' };

/** What a tick should do. It may be late, a duplicate, or left by a dealer that crashed. */
export function decide({ awaits, ...tick }: Tick, game: LiveGame | null, now: number): Decision {
  if (awaits && (game?.rev ?? -1) < awaits.rev) {
    const again = { ...tick, awaits: { ...awaits, retries: awaits.retries - 1 } };
    return awaits.retries > 0 ? { step: 'wait', tick: again, until: now + ANSWER_LIMIT_MS } : DROP;
  }
  if (!game || game.dealer.phase === 'asleep' || tick.claim < game.oldestLiveClaim) return DROP;
  // When several people move at once each queues a tick, and only the one whose move was saved is needed.
  if (awaits?.by && !game.handled.includes(awaits.by)) return DROP;

  const { dealer, ending, delivery } = game;
  if (dealer.phase === 'winding up') return { step: 'wind up' };
  // The stats and the replay need no call to Discord, and a press can draw the last frame.
  if (ending && isSilenced(game, now)) return { step: 'end' };

  const { shownAt, isGuess } = tick;
  const drewLast = tick.claim === game.claim && shownAt !== undefined;
  const freeAt = drewLast ? delivery.backOffUntil : busyUntil(game);
  if (now < freeAt) return { step: 'wait', tick, until: freeAt };
  if (drewLast && ending?.kind === 'final' && ending.awaitsFrame && !game.archived)
    return { step: 'advance', showing: { shownAt, isGuess } };

  const dueAt = frameEnd(game);
  if (!drewLast || dealer.phase === 'unsure' || dueAt === null) {
    // A timed frame is judged on the message where it was shown, if possible, and the board moves with the next.
    const relocates = delivery.relocation && !(isTimed(game) && hasToken(game, now));
    return { step: relocates ? 'relocate' : 'repair' };
  }
  // A move has put the deadline back, or it is further off than the queue can delay a tick.
  if (now < dueAt) return { step: 'wait', tick, until: dueAt };
  return { step: 'advance', showing: { shownAt, isGuess, wasInterrupted: now > dueAt + INTERRUPTION_MS } };
}
