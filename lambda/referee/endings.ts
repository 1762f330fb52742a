import { archive, creditPeople } from './archive.ts';
import { type Deal, retryAt, save } from './claims.ts';
import { type Game, isEnding } from './game.ts';
import { OVERDUE_MS } from './schedule.ts';

/** Leaves the last batch time to finish before the dealer's own deadline. */
const CREDITING_MS = 3000;
/** After this, a press on the last frame in play reads the game before it stores a name. */
const LAST_PRESS_MS = OVERDUE_MS + 10_000;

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

/** The board needs nothing more. The game is erased at once, unless it has a crowd to clear up after. */
export async function finish(dealing: Deal, why: string): Promise<void> {
  const { game } = dealing;
  if (!game.rules.isOpenToAll && !owesStats(game)) return erase(dealing, why);
  if (!isEnding(game)) game.frame = { kind: 'closed', reason: 'cancelled' };
  game.schedule.isWindingUp = true;
  if (await save(dealing, 'keep')) await retryAt(dealing, 0);
}

/** Writes the rest of the stats, then blanks the names that came with presses, as far as one tick can. */
export async function windUp(dealing: Deal): Promise<void> {
  const { game, games, clock } = dealing;
  const replay = owesStats(game) && (await archive(dealing, game));
  if (replay) {
    await creditPeople(dealing, game, replay, clock.now() + CREDITING_MS);
    if (!(await save(dealing, 'keep'))) return;
  }
  const quietAt = game.delivery.drawnAt + LAST_PRESS_MS;
  if (replay || clock.now() < quietAt) return retryAt(dealing, owesStats(game) ? 0 : quietAt);
  return (await games.blankPressers(game.id)) ? erase(dealing, game.frame.kind) : retryAt(dealing, 0);
}

function owesStats({ frame, credited, people }: Game): boolean {
  return frame.kind === 'final' && credited < people.length;
}

async function erase(dealing: Deal, why: string): Promise<void> {
  const { game, games, monitor } = dealing;
  if (!(await games.finish(game))) return retryAt(dealing, 0);
  monitor.log('info', 'game finished', { game: game.id, why });
}
