import { discordTime, type Game, isEnding } from './game.ts';
import type { BoardSeen } from './ports.ts';

/** The least time between two edits of a board. */
export const EDIT_GAP_MS = 2000;
/** The least that "Get ready" stays: Discord's limit for a first response, so that none can land after it. */
export const READY_MS = 3000;
/** Discord's time for an edit is believed when it is this close to ours. */
const CLOCK_SKEW_MS = 1000;

/** When a frame has had its time, or `null` for one that stays. */
export function frameEnd(game: Game, shownAt: number): number | null {
  const { frame } = game;
  if (frame.kind === 'waiting') return Math.max(frame.deadline, shownAt + EDIT_GAP_MS);
  if (frame.kind === 'paused' || isEnding(game)) return null;
  return shownAt + Math.max(frame.kind === 'ready' ? READY_MS : EDIT_GAP_MS, game.rules.frameMs(game));
}

/** Discord's time for the edit, if it fits our clock, or our clock set to Discord's. */
export function editTime(game: Game, { editedAt }: BoardSeen, now: number): number | null {
  if (editedAt === null) return null;
  const fits = (ours: number): boolean =>
    ours >= game.delivery.drawnAt - CLOCK_SKEW_MS && ours <= now + CLOCK_SKEW_MS;
  return fits(editedAt) || fits(editedAt - game.delivery.clockLead) ? editedAt : null;
}

/** The times of a frame that was found on the board, not drawn just now. Only a flip's start must be exact. */
export function timeFound(
  game: Game,
  seen: BoardSeen,
  now: number,
): { shownAt: number; isGuess: boolean; dueAt: number | null } {
  if (game.frame.kind !== 'flip')
    return { shownAt: game.delivery.drawnAt, isGuess: false, dueAt: frameEnd(game, game.delivery.drawnAt) };
  const editedAt = editTime(game, seen, now);
  if (editedAt === null)
    return { shownAt: discordTime(game, now), isGuess: true, dueAt: frameEnd(game, now) };
  // The latest that this can be by our own clock, however far off that is.
  const ours = Math.min(now, editedAt - Math.min(0, game.delivery.clockLead));
  return { shownAt: editedAt, isGuess: false, dueAt: frameEnd(game, ours) };
}
