import { archive, spillLog } from './archive.ts';
import { claimBoard, type Deal, queueNext, retryAt } from './claims.ts';
import { decide } from './decide.ts';
import { finish, sleep, windUp } from './endings.ts';
import { fail } from './failures.ts';
import { discordTime } from './game.ts';
import { BOARD_TIMEOUT_MS, type BoardFailure, type Ports, type Tick } from './ports.ts';
import { isBoard, relocate } from './relocate.ts';
import type { Showing } from './rules.ts';
import { EDIT_GAP_MS, editTime, frameEnd, timeFound } from './timing.ts';
import { chooseToken, confirmToken } from './tokens.ts';

/** A press that was answered "try again" leaves a token for that reply, not for the board. */
const WRONG_MESSAGE: BoardFailure = { ok: false, problem: 'dead token' };

/** Takes one tick: settles the frame on the board, saves, draws the next and queues its tick. */
export async function deal(ports: Ports, tick: Tick): Promise<void> {
  const readAt = ports.clock.now();
  const game = await ports.games.load(tick.game);
  const decision = decide(tick, game, readAt);
  if (decision.step === 'wait') return retryAt({ ...ports, tick: decision.tick }, decision.until);
  if (decision.step === 'drop' || !game) return;

  const dealing = { ...ports, tick: { ...tick, awaits: undefined }, game };
  switch (decision.step) {
    case 'advance':
      game.schedule.oldestLiveClaim = tick.claim;
      return advance(dealing, decision.showing);
    case 'repair':
      return repair(dealing, readAt);
    case 'relocate':
      return draw(dealing);
    case 'end':
      return sleep(dealing);
    case 'wind up':
      return windUp(dealing);
  }
}

async function advance(dealing: Deal, showing: Showing): Promise<void> {
  const { game, clock } = dealing;
  await dealing.games.loadPresses(game);
  confirmToken(game);
  game.schedule.failures = 0;
  chooseToken(game, clock.now());
  await spillLog(dealing, game);
  if (game.frame.kind === 'final') {
    game.frame.isFlipOpen = false;
    game.rules.settle(game, showing);
  } else {
    game.rules.next(game, showing, clock.now());
  }
  return draw(dealing);
}

/** Nobody knows what the board shows: after a crash, a failed edit or a player's change. So look first. */
async function repair(dealing: Deal, readAt: number): Promise<void> {
  const { game, board, clock } = dealing;
  const { delivery } = game;
  await archive(dealing, game);
  const token = chooseToken(game, clock.now());
  if (!token) return sleep(dealing);
  const seen = await board.look(game, token);
  if (!seen.ok) return fail(dealing, token, seen);
  if (delivery.message === null && !(await isBoard(dealing, token, seen)))
    return finish(dealing, 'never shown');
  delivery.message ??= seen.message;
  if (seen.message !== delivery.message) return fail(dealing, token, WRONG_MESSAGE);
  // A lobby keeps its title when its seats change.
  if (seen.shows !== 'this frame' || (game.frame.kind === 'waiting' && delivery.isOutdated))
    return draw(dealing);

  const { dueAt, ...showing } = timeFound(game, seen, clock.now());
  if (dueAt === null) return sleep(dealing);
  // Presses were read at `readAt`, so the frame must have been over by then.
  if (dueAt <= readAt) return advance(dealing, { ...showing, wasInterrupted: true });
  if (await claimBoard(dealing, 'keep')) await queueNext(dealing, showing, dueAt);
}

async function draw(dealing: Deal): Promise<void> {
  const { game, board, clock } = dealing;
  const { delivery, schedule } = game;
  const oldToken = await relocate(dealing);
  const token = chooseToken(game, clock.now());
  delivery.drawnAt = clock.now();
  if (!(await claimBoard(dealing, 'clear'))) return;
  const replay = await archive(dealing, game);
  // An edit that could outlast the claim might land on top of the next dealer's.
  const isTooLate = clock.now() + BOARD_TIMEOUT_MS + EDIT_GAP_MS > schedule.claimedUntil;
  if (isTooLate || !token || delivery.message === null) return retryAt(dealing, schedule.claimedUntil);
  const retiring = oldToken && board.retire(game, oldToken, 'moved');
  const drawn = await board.draw(game, token, replay);
  const answeredAt = clock.now();
  await retiring;
  delivery.isOutdated = !drawn.ok;
  if (!drawn.ok) return fail(dealing, token, drawn);
  if (drawn.message !== delivery.message) return fail(dealing, token, WRONG_MESSAGE);

  const dueAt = frameEnd(game, clock.now());
  if (dueAt === null) return sleep(dealing);
  const shownAt = editTime(game, drawn, answeredAt) ?? discordTime(game, answeredAt);
  return queueNext(dealing, { shownAt }, dueAt);
}
