import { type Game, isEnding, type Token } from './game.ts';
import type { BoardFailure, Ports, Tick } from './ports.ts';
import { EDIT_GAP_MS } from './timing.ts';
import { MAX_MISSES } from './tokens.ts';

const LEASE_MS = 8000;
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
  if (problem === 'deleted' && !game.move) return finish(dealing, 'board deleted');
  if (problem === 'unknown token') token.misses++;
  if (problem === 'dead token' || problem === 'deleted') token.misses = MAX_MISSES;
  // A wait that Discord names is no failure. The token's life still bounds those.
  if (retryMs === undefined) game.failures++;
  const isLimited = problem === 'rate limit';
  if (!isLimited && game.failures >= MAX_FAILURES) return sleep(dealing);
  const backoffMs = Math.min(
    EDIT_GAP_MS * 2 ** (game.failures - 1),
    isLimited ? MAX_RATE_LIMIT_BACKOFF_MS : MAX_BACKOFF_MS,
  );
  game.lease = clock.now() + Math.max(EDIT_GAP_MS, retryMs ?? backoffMs);
  if (await save(dealing, 'keep')) await retryAt(dealing, game.lease);
}

/** Claims the board. Only the dealer whose save wins may edit it. */
export function takeTurn(dealing: Deal, presses: 'keep' | 'clear', heldUntil = 0): Promise<boolean> {
  const { game, clock } = dealing;
  game.turn++;
  game.lease = Math.max(clock.now() + LEASE_MS, heldUntil);
  game.changed = false;
  return save(dealing, presses);
}

/** A lost race sends the tick round again, to find out from the stored game what is left to do. */
async function save(dealing: Deal, presses: 'keep' | 'clear'): Promise<boolean> {
  const saved = await dealing.games.save(dealing.game, presses);
  if (!saved) await retryAt(dealing, 0);
  return saved;
}

export function rest(dealing: Deal): Promise<void> {
  return isEnding(dealing.game) ? finish(dealing, dealing.game.frame.kind) : sleep(dealing);
}

/** Ends the chain of ticks and frees the channel, but keeps the game for the next press. */
export async function sleep(dealing: Deal): Promise<void> {
  const { game, monitor } = dealing;
  // Nobody will come back to a game that they called off, so it must not keep their names.
  if (game.frame.kind === 'closed' || (game.changed && isEnding(game))) return finish(dealing, 'not redrawn');
  game.asleep = true;
  if (await save(dealing, 'keep')) monitor.log('info', 'game waits for a press', { game: game.id });
}

export async function finish(dealing: Deal, why: string): Promise<void> {
  const { game, games, monitor } = dealing;
  if (!(await games.finish(game))) return retryAt(dealing, 0);
  monitor.log('info', 'game finished', { game: game.id, why });
}

export function queueNext(
  { game, ticks, clock }: Deal,
  shown: Pick<Tick, 'shownAt' | 'isGuess'>,
  dueAt: number,
): Promise<void> {
  return ticks.queue({ game: game.id, turn: game.turn, ...shown }, dueAt - clock.now());
}

export function retryAt({ tick, ticks, clock }: Deal, at: number): Promise<void> {
  return ticks.queue({ ...tick, awaits: undefined }, Math.max(1, at - clock.now()));
}
