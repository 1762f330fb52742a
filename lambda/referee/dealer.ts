import { archive, spillLog } from './archive.ts';
import { discordTime, type Game, isEnding, type Token } from './game.ts';
import { BOARD_TIMEOUT_MS, type BoardFailure, type BoardSeen, type Ports, type Tick } from './ports.ts';
import { flipMs, guessShownAt, nextSnapFrame } from './snap-frames.ts';
import { chooseToken, confirmToken, MAX_MISSES } from './tokens.ts';
import { READY_MS } from './wake.ts';
import { nextWarFrame } from './war-frames.ts';

const LEASE_MS = 8000;
/** The least time between two edits of a board. */
const EDIT_GAP_MS = 2000;
const MAX_BACKOFF_MS = 8000;
const MAX_FAILURES = 8;
/** Discord's time for an edit is believed when it is this close to ours. */
const CLOCK_SKEW_MS = 1000;

/** A press that was answered "try again" leaves a token for that reply, not for the board. */
const WRONG_MESSAGE: BoardFailure = { ok: false, problem: 'dead token' };

/** One tick's work on one game. */
interface Deal extends Ports {
  tick: Tick;
  game: Game;
}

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
  if (!token && game.move) return draw(dealing);
  // Nobody will come back to a game that was stopped, so it must not keep its players' names.
  if (!token) return game.changed && isEnding(game) ? finish(dealing, 'stopped') : sleep(dealing);
  const seen = await board.look(game, token);
  if (!seen.ok) return fail(dealing, token, seen);
  // The player who opened it was told to try again, or that the channel was taken.
  if (game.message === null && seen.shows === 'notice') return finish(dealing, 'never shown');
  game.message ??= seen.message;
  if (seen.message !== game.message) return fail(dealing, token, WRONG_MESSAGE);
  // An open flip is settled where it was shown, and the board moves with the next frame.
  const isFlip = game.frame.kind === 'flip';
  if (seen.shows !== 'this frame' || (game.move && !isFlip)) return draw(dealing);

  const knownAt = isFlip ? editTime(dealing, seen) : game.drawnAt;
  const shownAt = knownAt ?? discordTime(game, clock.now());
  // By our own clock it appeared no later than this, however far off that clock is.
  const dueAt = frameEnd(
    game,
    isFlip ? Math.min(clock.now(), shownAt - Math.min(0, game.clockLead)) : shownAt,
  );
  if (dueAt === null) return rest(dealing);
  // Presses were read at `readAt`, so the frame must have been over by then.
  if (dueAt <= readAt) return advance(dealing, shownAt);
  if (await takeTurn(dealing, 'keep', dueAt))
    await queueNext(dealing, { shownAt, isGuess: knownAt === null }, dueAt);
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
  return queueNext(dealing, { shownAt: editTime(dealing, drawn) ?? discordTime(game, answeredAt) }, dueAt);
}

/** When a frame has had its time, or `null` for one that stays. */
function frameEnd(game: Game, shownAt: number): number | null {
  const { frame } = game;
  if (frame.kind === 'waiting') return Math.max(frame.deadline, shownAt + EDIT_GAP_MS);
  if (frame.kind === 'paused' || isEnding(game)) return null;
  if (game.kind === 'snap' && frame.kind === 'flip') return shownAt + flipMs(game);
  return shownAt + (frame.kind === 'ready' || frame.kind === 'spotlight' ? READY_MS : EDIT_GAP_MS);
}

/** Discord's time for the edit, if it fits our clock, or our clock set to Discord's. */
function editTime({ game, clock }: Deal, { editedAt }: BoardSeen): number | null {
  if (editedAt === null) return null;
  const fits = (ours: number): boolean =>
    ours >= game.drawnAt - CLOCK_SKEW_MS && ours <= clock.now() + CLOCK_SKEW_MS;
  return fits(editedAt) || fits(editedAt - game.clockLead) ? editedAt : null;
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

async function fail(dealing: Deal, token: Token, { problem, retryMs }: BoardFailure): Promise<void> {
  const { game, clock } = dealing;
  if (problem === 'deleted' && !game.move) return finish(dealing, 'board deleted');
  if (problem === 'unknown token') token.misses++;
  if (problem === 'dead token' || problem === 'deleted') token.misses = MAX_MISSES;
  // A wait that Discord names is no failure. The token's life still bounds those.
  if (retryMs === undefined) game.failures++;
  const isLimited = problem === 'rate limit';
  if (!isLimited && game.failures >= MAX_FAILURES) return sleep(dealing);
  const backoffMs = Math.min(EDIT_GAP_MS * 2 ** (game.failures - 1), isLimited ? 60_000 : MAX_BACKOFF_MS);
  game.lease = clock.now() + Math.max(EDIT_GAP_MS, retryMs ?? backoffMs);
  if (await save(dealing, 'keep')) await retryAt(dealing, game.lease);
}

function takeTurn(dealing: Deal, presses: 'keep' | 'clear', heldUntil = 0): Promise<boolean> {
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

function rest(dealing: Deal): Promise<void> {
  return isEnding(dealing.game) ? finish(dealing, dealing.game.frame.kind) : sleep(dealing);
}

/** Ends the chain of ticks and frees the channel, but keeps the game for the next press. */
async function sleep(dealing: Deal): Promise<void> {
  const { game, monitor } = dealing;
  game.asleep = true;
  if (await save(dealing, 'keep')) monitor.log('info', 'game waits for a press', { game: game.id });
}

async function finish(dealing: Deal, why: string): Promise<void> {
  const { game, games, monitor } = dealing;
  if (!(await games.finish(game))) return retryAt(dealing, 0);
  monitor.log('info', 'game finished', { game: game.id, why });
}

function queueNext(
  { game, ticks, clock }: Deal,
  shown: Pick<Tick, 'shownAt' | 'isGuess'>,
  dueAt: number,
): Promise<void> {
  return ticks.queue({ game: game.id, turn: game.turn, ...shown }, dueAt - clock.now());
}

function retryAt({ tick, ticks, clock }: Deal, at: number): Promise<void> {
  return ticks.queue({ ...tick, awaits: undefined }, Math.max(1, at - clock.now()));
}
