import { discordTime, dueOf, isPaused, type LiveGame } from './game.ts';
import type { BoardSeen, Ports, Tick } from './ports.ts';
import { lapseOf } from './turns.ts';

/** The least time between two edits of a board. */
export const EDIT_GAP_MS = 2000;
/** Discord's limit for a first response. After this long, none can still land on the board. */
export const ANSWER_LIMIT_MS = 3000;
/** This long after it was due, a game's tick is taken to be lost. */
export const OVERDUE_MS = 20_000;
/** Discord's time for an edit is believed when it is this close to ours. */
const CLOCK_SKEW_MS = 1000;
/** A follow-up that overtakes the first response fails, and the dealer may need a moment to move the board. */
export const NOTICE_DELAY_MS = ANSWER_LIMIT_MS + 2000;
const DESERTED_MS = 5 * 60_000;

/** When a frame that appeared at `shownAt` is due, or `null` for one that stays. */
export function frameEnd(game: LiveGame, shownAt: number = game.delivery.drawnAt): number | null {
  const due = dueOf(game);
  return due && Math.max('deadline' in due ? due.deadline : shownAt + due.afterMs, shownAt + EDIT_GAP_MS);
}

export function isTimed(game: LiveGame): boolean {
  const due = dueOf(game);
  return due !== null && 'afterMs' in due && due.isTimed === true;
}

/** Until then the board is someone else's, and a tick that does not know what it shows must wait. */
export function busyUntil(game: LiveGame): number {
  const { dealer, delivery } = game;
  const due = dueOf(game);
  const isShowing = dealer.phase === 'claimed' && !delivery.relocation;
  const deadline = isShowing && due && 'deadline' in due ? due.deadline : 0;
  return Math.max(claimedUntil(game), delivery.backOffUntil, deadline);
}

function claimedUntil({ dealer }: LiveGame): number {
  return 'until' in dealer ? dealer.until : 0;
}

/** When the game's next tick should have come, if it is not asleep. */
export function tickDueBy(game: LiveGame): number {
  return Math.max(busyUntil(game), (game.dealer.phase === 'claimed' && frameEnd(game)) || 0);
}

/** Whether Discord has told the dealer to wait for so long that players should hear of it. */
export function isSilenced({ delivery }: LiveGame, now: number): boolean {
  return delivery.backOffUntil > now + OVERDUE_MS;
}

/** Whether the game needs a tick, and none can be counted on to come. */
export function isStalled(game: LiveGame, now: number): boolean {
  if (game.dealer.phase === 'asleep') return dueOf(game) !== null;
  return game.dealer.phase !== 'winding up' && now > tickDueBy(game) + OVERDUE_MS;
}

/** Whether it is being played, or could be at any moment. Only such a game holds a slot or counts for a quota. */
export function isActive(game: LiveGame, now: number): boolean {
  if (game.ending || isPaused(game) || now > lapseOf(game)) return false;
  return dueOf(game) === null || !(isStalled(game, now) || isSilenced(game, now));
}

export function isDeserted({ shouts }: LiveGame, now: number): boolean {
  return shouts !== undefined && now - shouts.heardAt >= DESERTED_MS;
}

/**
 * Starts a chain of ticks for a game that is about to be saved as `rev`. The tick goes first: one whose save
 * never lands is dropped, but a save without its tick would strand the game.
 */
export async function wake({ ticks, clock }: Ports, game: LiveGame, rev: number, by?: string): Promise<void> {
  // The answer to the interaction may draw the board, so the dealer keeps off it until that has landed.
  // An earlier dealer's edit may still be on its way too, so its claim is never cut short.
  game.dealer = { phase: 'unsure', until: Math.max(claimedUntil(game), clock.now() + ANSWER_LIMIT_MS) };
  game.delivery.failures = 0;
  await ticks.queue({ game: game.id, claim: game.claim, awaits: { rev, by, retries: 2 } }, ANSWER_LIMIT_MS);
}

export function noticeTick(game: string, tries?: number): Tick {
  return { game, claim: 0, job: 'notices', tries };
}

/** Discord's time for an edit, if it gave one that fits the time in which this frame was drawn. */
export function editTime(game: LiveGame, { editedAt }: BoardSeen, now: number): number | null {
  if (editedAt === null) return null;
  const fits = (ours: number): boolean =>
    ours >= game.delivery.drawnAt - CLOCK_SKEW_MS && ours <= now + CLOCK_SKEW_MS;
  return fits(editedAt) || fits(editedAt - game.delivery.clockLead) ? editedAt : null;
}

/** When a frame appeared and when it is due, for one that was found on the board and not drawn just now. */
export function timeFound(
  game: LiveGame,
  seen: BoardSeen,
  now: number,
): { shownAt: number; isGuess: boolean; dueAt: number | null } {
  if (!isTimed(game)) return { shownAt: game.delivery.drawnAt, isGuess: false, dueAt: frameEnd(game) };
  const editedAt = editTime(game, seen, now);
  if (editedAt === null)
    return { shownAt: discordTime(game, now), isGuess: true, dueAt: frameEnd(game, now) };
  // Our clock may be ahead of Discord's. Assume that it is, by as much as it could be, so no frame is cut short.
  const ours = Math.min(now, editedAt - Math.min(0, game.delivery.clockLead));
  return { shownAt: editedAt, isGuess: false, dueAt: frameEnd(game, ours) };
}
