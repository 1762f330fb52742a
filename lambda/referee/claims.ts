import { archive } from './archive.ts';
import { type Game, isEnding, type Token } from './game.ts';
import type { BoardFailure, Ports, Tick } from './ports.ts';
import type { Showing } from './rules.ts';
import { isSilenced } from './schedule.ts';
import { EDIT_GAP_MS } from './timing.ts';
import { hasToken, MAX_MISSES } from './tokens.ts';

const CLAIM_MS = 8000;
const MAX_BACKOFF_MS = 8000;
const MAX_RATE_LIMIT_BACKOFF_MS = 60_000;
const MAX_FAILURES = 8;

/** One tick's work on one game. It always ends in a queued tick, or in a game that needs none. */
export interface Deal extends Ports {
  tick: Tick;
  game: Game;
}

/** Tries a failed Discord call again later, or gives up until a press. */
export async function fail(dealing: Deal, token: Token, { problem, retryMs }: BoardFailure): Promise<void> {
  const { game, clock } = dealing;
  const { schedule } = game;
  if (problem === 'deleted' && !game.delivery.relocation) return finish(dealing, 'board deleted');
  if (problem === 'unknown token') token.misses++;
  if (problem === 'dead token' || problem === 'deleted') token.misses = MAX_MISSES;
  if (problem === 'blocked') {
    game.delivery.hidesNames = true;
    // Its replay must know too, since a press may draw the last frame from that.
    game.archived = false;
  }
  // When Discord says how long to wait, it is not counted as a failure: the waits end when the token expires.
  if (retryMs === undefined) schedule.failures++;
  const isLimited = problem === 'rate limit';
  if (!isLimited && schedule.failures >= MAX_FAILURES) return sleep(dealing);
  const backoffMs = Math.min(
    EDIT_GAP_MS * 2 ** (schedule.failures - 1),
    isLimited ? MAX_RATE_LIMIT_BACKOFF_MS : MAX_BACKOFF_MS,
  );
  schedule.claimedUntil = 0;
  schedule.backOffUntil = clock.now() + Math.max(EDIT_GAP_MS, retryMs ?? backoffMs);
  if (isSilenced(game, clock.now()) && !hasToken(game, schedule.backOffUntil)) return sleep(dealing);
  if (await save(dealing, 'keep')) await retryAt(dealing, schedule.backOffUntil);
}

/** Only the dealer whose save wins may edit the board. */
export function claimBoard(dealing: Deal, presses: 'keep' | 'clear'): Promise<boolean> {
  const { schedule, delivery } = dealing.game;
  schedule.claim++;
  schedule.claimedUntil = dealing.clock.now() + CLAIM_MS;
  schedule.backOffUntil = 0;
  delivery.isOutdated = false;
  return save(dealing, presses);
}

/** A lost race sends the tick round again, to find out from the stored game what is left to do. */
async function save(dealing: Deal, presses: 'keep' | 'clear'): Promise<boolean> {
  const saved = await dealing.games.save(dealing.game, presses);
  if (!saved) await retryAt(dealing, 0);
  return saved;
}

/** Ends the chain of ticks and frees the channel. A game that is not over is kept for the next press. */
export async function sleep(dealing: Deal): Promise<void> {
  const { game, monitor } = dealing;
  // If its last frame is not showing, a press draws that from the replay.
  if (isEnding(game)) {
    await archive(dealing, game);
    return finish(dealing, game.frame.kind);
  }
  game.schedule.asleep = true;
  if (await save(dealing, 'keep')) monitor.log('info', 'game waits for a press', { game: game.id });
}

export async function finish(dealing: Deal, why: string): Promise<void> {
  const { game, games, monitor } = dealing;
  if (!(await games.finish(game))) return retryAt(dealing, 0);
  monitor.log('info', 'game finished', { game: game.id, why });
}

export function queueNext({ game, ticks, clock }: Deal, showing: Showing, dueAt: number): Promise<void> {
  return ticks.queue({ game: game.id, claim: game.schedule.claim, ...showing }, dueAt - clock.now());
}

export function retryAt({ tick, ticks, clock }: Omit<Deal, 'game'>, at: number): Promise<void> {
  return ticks.queue(tick, Math.max(1, at - clock.now()));
}
