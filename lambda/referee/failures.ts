import { type Deal, retryAt, save } from './claims.ts';
import { finish, sleep } from './endings.ts';
import type { Token } from './game.ts';
import type { BoardFailure } from './ports.ts';
import { isSilenced } from './schedule.ts';
import { EDIT_GAP_MS } from './timing.ts';
import { hasToken, MAX_MISSES } from './tokens.ts';

const MAX_BACKOFF_MS = 8000;
const MAX_RATE_LIMIT_BACKOFF_MS = 60_000;
const MAX_FAILURES = 8;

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
