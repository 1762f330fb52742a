import { watch } from './claims.ts';
import { decide } from './decide.ts';
import { archive, creditPeople } from './ending.ts';
import { discordTime, type LiveGame, type Token, takesTurns, waitsForPeople } from './game.ts';
import { renewLists, unlist } from './game-lists.ts';
import { queueNotices, removeNotices, sendNotices } from './notices.ts';
import { ownPart, readingFor, takeOutcome } from './outcomes.ts';
import {
  type Appearance,
  BOARD_TIMEOUT_MS,
  type BoardFailure,
  type BoardSeen,
  type Ports,
  type Tick,
} from './ports.ts';
import { isBoard, relocate } from './relocation.ts';
import {
  EDIT_GAP_MS,
  editTime,
  frameEnd,
  isDeserted,
  isSilenced,
  OVERDUE_MS,
  timeFound,
} from './schedule.ts';
import { gatherShouts, isOpenToAll } from './shouts.ts';
import { chooseToken, confirmToken, hasToken, MAX_MISSES, tokensRunOut } from './tokens.ts';
import { noteMove } from './turns.ts';

/** As long as the dealer's function can live. */
const CLAIM_MS = 8000;
const MAX_BACKOFF_MS = 8000;
const MAX_RATE_LIMIT_BACKOFF_MS = 60_000;
const MAX_FAILURES = 8;
/** How long one tick goes on starting batches of stats. The last batch must end before the function does. */
const CREDITING_MS = 3000;
/** For this long after a crowd's frame is drawn, a press on it may store its presser's name without reading the game. */
const LAST_PRESS_MS = OVERDUE_MS + 10_000;

const JOBS = { notices: sendNotices, watch };

/** One tick's work on one game. It always ends in a queued tick, or in a game that needs none. */
interface Deal extends Ports {
  tick: Tick;
  game: LiveGame;
}

/** Takes one tick. Usually that moves the game on, saves it, draws the new frame and queues the next tick. */
export async function deal(ports: Ports, tick: Tick): Promise<void> {
  if (tick.job) return JOBS[tick.job](ports, tick);
  const readAt = ports.clock.now();
  const game = await ports.games.load(tick.game);
  const decision = decide(tick, game, readAt);
  if (decision.step === 'wait') return retryAt({ ...ports, tick: decision.tick }, decision.until);
  if (decision.step === 'drop' || !game) return;

  const dealing = { ...ports, tick: { ...tick, awaits: undefined }, game };
  switch (decision.step) {
    case 'advance':
      game.oldestLiveClaim = tick.claim;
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

async function advance(dealing: Deal, showing: Appearance): Promise<void> {
  const { game, clock } = dealing;
  confirmToken(game);
  game.delivery.failures = 0;
  const newcomers = await gatherShouts(dealing, game);
  const now = clock.now();
  const own = ownPart(game);
  const outcome = await game.kind.whenDue?.(own, {
    ...readingFor(dealing, game),
    now,
    shownAt: showing.shownAt,
    notBefore: showing.isGuess ? discordTime(game, game.delivery.drawnAt) : undefined,
    wasInterrupted: showing.wasInterrupted === true,
    isStopped: game.ending !== null,
    isBoardExpiring: tokensRunOut(game, now),
    isDeserted: isDeserted(game, now),
    presses: game.presses.times,
    newcomers,
  });
  if (outcome) takeOutcome(game, own, outcome, now);
  // A lobby's deadline can begin a game of turns.
  if (takesTurns(game)) {
    noteMove(game, -1, now);
    await renewLists(dealing, game);
    await queueNotices(dealing, game);
  }
  if (game.ending?.kind === 'final') game.ending.awaitsFrame = undefined;
  return draw(dealing);
}

/** After a crash, a failed edit or a player's move, nobody knows what the board shows. So look first. */
async function repair(dealing: Deal, readAt: number): Promise<void> {
  const { game, board, clock } = dealing;
  // The frame's own tick may yet come. It must not add to the game once stats have been written without that frame.
  if (game.ending?.kind === 'final' && game.ending.awaitsFrame) {
    game.ending.awaitsFrame = undefined;
    if (!(await save(dealing))) return;
  }
  const replay = await archive(dealing, game);
  const token = chooseToken(game, clock.now());
  if (!token) return sleep(dealing);
  const found = await board.look(game, token, replay);
  if (found.ok && game.delivery.message === null) {
    if (!(await isBoard(dealing, game, token, found)))
      return game.handled.length > 0 ? loseBoard(dealing, 'never shown') : finish(dealing, 'never shown');
    game.delivery.message = found.message;
  }
  const seen = prove(token, found, game.delivery.message);
  if (!seen.ok) return fail(dealing, token, seen);
  if (seen.shows !== 'this frame') return draw(dealing);

  const { dueAt, ...showing } = timeFound(game, seen, clock.now());
  if (dueAt === null) return sleep(dealing);
  // Presses were read at `readAt`, so they are all there only if the frame was over by then.
  if (dueAt <= readAt) return advance(dealing, { ...showing, wasInterrupted: true });
  // No edit is made here. A frame's deadline keeps other ticks away, and a move before it should not have to wait.
  const claimedUntil = clock.now() + (waitsForPeople(game) ? 0 : CLAIM_MS);
  if (await claim(dealing, claimedUntil, 'keep')) await queueNext(dealing, showing, dueAt);
}

async function draw(dealing: Deal): Promise<void> {
  const { game, board, clock } = dealing;
  const { delivery } = game;
  const retireOldBoard = await relocate(dealing, game);
  const token = chooseToken(game, clock.now());
  delivery.drawnAt = clock.now();
  const claimedUntil = clock.now() + CLAIM_MS;
  if (!(await claim(dealing, claimedUntil, 'clear'))) return;
  const replay = await archive(dealing, game);
  if (!token || delivery.message === null) return retryAt(dealing, claimedUntil);
  const reached = token.isProven ? null : prove(token, await board.look(game, token), delivery.message);
  if (reached?.ok === false) return fail(dealing, token, reached);
  // An edit that could outlast the claim might land on top of the next dealer's.
  if (clock.now() + BOARD_TIMEOUT_MS + EDIT_GAP_MS > claimedUntil) return retryAt(dealing, claimedUntil);

  const retiring = retireOldBoard?.();
  const drawn = await board.draw(game, token, replay);
  const answeredAt = clock.now();
  await retiring;
  if (!drawn.ok) return fail(dealing, token, drawn);
  const dueAt = frameEnd(game, clock.now());
  if (dueAt === null) return sleep(dealing);
  return queueNext(
    dealing,
    { shownAt: editTime(game, drawn, answeredAt) ?? discordTime(game, answeredAt) },
    dueAt,
  );
}

/** A press that was saved may still have been answered "try again". Its token then edits that reply. */
function prove(token: Token, seen: BoardSeen | BoardFailure, board: string | null): BoardSeen | BoardFailure {
  if (!seen.ok) return seen;
  token.isProven = seen.message === board;
  return token.isProven ? seen : { ok: false, problem: 'dead token' };
}

/** Tries a failed Discord call again later, or gives up until a press. */
async function fail(dealing: Deal, token: Token, { problem, retryMs }: BoardFailure): Promise<void> {
  const { game, clock } = dealing;
  const { delivery } = game;
  if (problem === 'deleted' && !delivery.relocation) return loseBoard(dealing, 'board deleted');
  if (problem === 'unknown token') token.misses++;
  if (problem === 'dead token' || problem === 'deleted') token.misses = MAX_MISSES;
  if (problem === 'blocked') {
    delivery.hidesNames = true;
    // The replay must be written again with this setting, since a press may draw the last frame from it.
    game.archived = false;
  }
  // When Discord says how long to wait, it is not counted as a failure: the waits end when the token expires.
  if (retryMs === undefined) delivery.failures++;
  const isLimited = problem === 'rate limit';
  if (!isLimited && delivery.failures >= MAX_FAILURES) return sleep(dealing);
  const backoffMs = Math.min(
    EDIT_GAP_MS * 2 ** (delivery.failures - 1),
    isLimited ? MAX_RATE_LIMIT_BACKOFF_MS : MAX_BACKOFF_MS,
  );
  delivery.backOffUntil = clock.now() + Math.max(EDIT_GAP_MS, retryMs ?? backoffMs);
  if (isSilenced(game, clock.now()) && !hasToken(game, delivery.backOffUntil)) return sleep(dealing);
  game.dealer = { phase: 'unsure', until: delivery.backOffUntil };
  if (await save(dealing)) await retryAt(dealing, delivery.backOffUntil);
}

/** A game of turns waits for its players to call it back. Any other ends with its board, but keeps a result that it has. */
async function loseBoard(dealing: Deal, why: string): Promise<void> {
  const { game } = dealing;
  if (!takesTurns(game) && !game.ending) return finish(dealing, why);
  game.delivery.tokens = [];
  return sleep(dealing);
}

/** Ends the chain of ticks. A game that is not over is kept for the next press. */
async function sleep(dealing: Deal): Promise<void> {
  const { game, monitor } = dealing;
  // If the last frame is not showing, a press will draw it from the replay.
  if (game.ending) {
    if (!game.archived) await archive(dealing, game);
    return finish(dealing, game.ending.kind);
  }
  game.dealer = { phase: 'asleep' };
  if (await save(dealing)) monitor.log('info', 'game waits for a press', { game: game.id });
}

/** The board needs nothing more. The game is erased at once, unless there is work left for more ticks. */
async function finish(dealing: Deal, why: string): Promise<void> {
  const { game } = dealing;
  if (!isOpenToAll(game) && !owesStats(game)) return erase(dealing, why);
  game.ending ??= { kind: 'closed', reason: 'cancelled' };
  game.dealer = { phase: 'winding up' };
  if (await save(dealing)) await retryAt(dealing, 0);
}

async function windUp(dealing: Deal): Promise<void> {
  const { game, clock } = dealing;
  const replay = owesStats(game) && (await archive(dealing, game));
  if (replay) {
    await creditPeople(dealing, game, replay, clock.now() + CREDITING_MS);
    if (await save(dealing)) await retryAt(dealing, 0);
    return;
  }
  const quietAt = game.delivery.drawnAt + LAST_PRESS_MS;
  const holdsNames =
    isOpenToAll(game) && (clock.now() < quietAt || !(await dealing.presses.blankNames(game.id)));
  return holdsNames ? retryAt(dealing, quietAt) : erase(dealing, game.ending?.kind ?? 'closed');
}

function owesStats({ ending, credited, people }: LiveGame): boolean {
  return ending?.kind === 'final' && credited < people.length;
}

async function erase(dealing: Deal, why: string): Promise<void> {
  const { game, games, monitor } = dealing;
  await unlist(dealing, game);
  await removeNotices(dealing, game);
  if (!(await games.finish(game))) return retryAt(dealing, 0);
  monitor.log('info', 'game finished', { game: game.id, kind: game.kind.name, why });
}

/** Only the dealer whose save wins may edit the board. */
function claim(dealing: Deal, until: number, presses: 'keep' | 'clear'): Promise<boolean> {
  const { game } = dealing;
  game.claim++;
  game.dealer = { phase: 'claimed', until };
  game.delivery.backOffUntil = 0;
  return save(dealing, presses);
}

/** If someone else saved first, the tick is sent round again, to find out what is left to do. */
async function save(dealing: Deal, presses: 'keep' | 'clear' = 'keep'): Promise<boolean> {
  const saved = await dealing.games.save(dealing.game, presses);
  if (!saved) await retryAt(dealing, 0);
  return saved;
}

function queueNext({ game, ticks, clock }: Deal, showing: Appearance, dueAt: number): Promise<void> {
  return ticks.queue({ game: game.id, claim: game.claim, ...showing }, dueAt - clock.now());
}

function retryAt({ tick, ticks, clock }: Omit<Deal, 'game'>, at: number): Promise<void> {
  return ticks.queue(tick, Math.max(1, at - clock.now()));
}
