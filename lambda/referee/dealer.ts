import { archive, spillLog } from './archive.ts';
import { discordTime, type Token } from './game.ts';
import { BOARD_TIMEOUT_MS, type BoardFailure, type Ports, type Tick } from './ports.ts';
import { guessShownAt, nextSnapFrame } from './snap-frames.ts';
import { EDIT_GAP_MS, editTime, frameEnd, READY_MS, timeFound } from './timing.ts';
import { chooseToken, confirmToken, MAX_MISSES } from './tokens.ts';
import { type Deal, fail, finish, queueNext, rest, retryAt, sleep, takeTurn } from './turn.ts';
import { nextWarFrame } from './war-frames.ts';

/** A press that was answered "try again" leaves a token for that reply, not for the board. */
const WRONG_MESSAGE: BoardFailure = { ok: false, problem: 'dead token' };

/** Takes one tick: settles the frame on the board, saves, draws the next and queues its tick. */
export async function deal(ports: Ports, tick: Tick): Promise<void> {
  const readAt = ports.clock.now();
  const game = await ports.games.load(tick.game);
  if (tick.awaits && (game?.rev ?? -1) < tick.awaits.rev) {
    const { rev, retries } = tick.awaits;
    if (retries > 0) await ports.ticks.queue({ ...tick, awaits: { rev, retries: retries - 1 } }, READY_MS);
    return;
  }
  if (!game || game.asleep || tick.turn < game.from) return;

  const dealing = { ...ports, tick, game };
  const shownAt = tick.turn === game.turn ? tick.shownAt : undefined;
  if (shownAt === undefined && readAt < game.lease) return retryAt(dealing, game.lease);
  if (shownAt === undefined || game.changed) return repair(dealing, readAt);
  if (game.frame.kind === 'waiting' && readAt < game.frame.deadline)
    return retryAt(dealing, game.frame.deadline);
  game.from = tick.turn;
  return advance(dealing, tick.isGuess && game.kind === 'snap' ? guessShownAt(game, shownAt) : shownAt);
}

async function advance(dealing: Deal, shownAt: number): Promise<void> {
  const { game, clock } = dealing;
  confirmToken(game);
  game.failures = 0;
  chooseToken(game, clock.now());
  if (game.kind === 'snap') {
    await spillLog(dealing, game);
    nextSnapFrame(game, shownAt, clock.now());
  } else {
    nextWarFrame(game, clock.now());
  }
  return draw(dealing);
}

/** Nobody knows what the board shows: after a crash, a failed edit or a player's change. So look first. */
async function repair(dealing: Deal, readAt: number): Promise<void> {
  const { game, board, clock } = dealing;
  await archive(dealing, game);
  const token = chooseToken(game, clock.now());
  if (!token) return game.move ? draw(dealing) : sleep(dealing);
  const seen = await board.look(game, token);
  if (!seen.ok) return fail(dealing, token, seen);
  // The player who opened it was told to try again, or that the channel was taken.
  if (game.message === null && seen.shows === 'notice') return finish(dealing, 'never shown');
  game.message ??= seen.message;
  if (seen.message !== game.message) return fail(dealing, token, WRONG_MESSAGE);
  // An open flip is settled where it was shown, and the board moves with the next frame.
  if (seen.shows !== 'this frame' || (game.move && game.frame.kind !== 'flip')) return draw(dealing);

  const { dueAt, ...shown } = timeFound(game, seen, clock.now());
  if (dueAt === null) return rest(dealing);
  // Presses were read at `readAt`, so the frame must have been over by then.
  if (dueAt <= readAt) return advance(dealing, shown.shownAt);
  if (await takeTurn(dealing, 'keep', dueAt)) await queueNext(dealing, shown, dueAt);
}

async function draw(dealing: Deal): Promise<void> {
  const { game, board, clock } = dealing;
  const oldToken = game.move ? await moveBoard(dealing, game.move) : undefined;
  game.drawnAt = clock.now();
  if (!(await takeTurn(dealing, 'clear'))) return;
  await archive(dealing, game);
  // An edit that could outlast the lease might land on top of the next dealer's.
  if (clock.now() + BOARD_TIMEOUT_MS + EDIT_GAP_MS > game.lease) return retryAt(dealing, game.lease);
  const [token] = game.tokens;
  if (!token) return game.move ? retryAt(dealing, game.lease) : sleep(dealing);
  const retiring = oldToken && board.retire(game, oldToken);
  const drawn = await board.draw(game, token);
  const answeredAt = clock.now();
  await retiring;
  if (!drawn.ok) return fail(dealing, token, drawn);
  if (drawn.message !== game.message) return fail(dealing, token, WRONG_MESSAGE);

  const dueAt = frameEnd(game, clock.now());
  if (dueAt === null) return rest(dealing);
  return queueNext(
    dealing,
    { shownAt: editTime(game, drawn, answeredAt) ?? discordTime(game, answeredAt) },
    dueAt,
  );
}

/** Makes the new message the board, once it is known to be there. Returns the old board's token. */
async function moveBoard({ game, board, clock }: Deal, move: Token): Promise<Token | undefined> {
  const seen = await board.look(game, move);
  if (!seen.ok && ++move.misses < MAX_MISSES) return;
  game.move = null;
  if (!seen.ok || seen.shows === 'notice' || seen.message === game.message) return;
  const oldToken = chooseToken(game, clock.now());
  game.tokens = [move];
  game.message = seen.message;
  return oldToken;
}
