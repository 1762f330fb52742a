// Pings the people whom a game of turns waits for. It is a tick's work, so that it never holds up a move.
import { together } from '../together.ts';
import { startWatch } from './claims.ts';
import { withDeadline } from './clock.ts';
import { type LiveGame, type Token, takesTurns } from './game.ts';
import type { BoardFailure, Ports, Tick } from './ports.ts';
import { NOTICE_DELAY_MS, noticeTick, wake } from './schedule.ts';
import { isUsable, MAX_MISSES } from './tokens.ts';
import { AWAY_MS, awaitedSeats, noticesDueAt, PATIENCE_MS, turnsOf } from './turns.ts';

/** The most that queueing a notice can add to an answer. */
const QUEUEING_MS = 1000;
/** With waits that double, the last try is still within a token's life. */
const MAX_TRIES = 7;
const MAX_ATTEMPTS = 4;

/** The tick must come again, no sooner than Discord has asked. */
type Retry = { retryMs: number };
const RETRY: Retry = { retryMs: 0 };

/** Queues the tick that sends or removes notices. A failure costs a notice, and never the move. */
export async function queueNotices({ ticks, clock, monitor }: Ports, game: LiveGame): Promise<void> {
  const dueAt = noticesDueAt(game, clock.now());
  if (dueAt === null) return;
  const delayMs = Math.max(NOTICE_DELAY_MS, dueAt - clock.now());
  await withDeadline(clock, QUEUEING_MS, (signal) => ticks.queue(noticeTick(game.id), delayMs, signal)).catch(
    (error) => monitor.log('warn', 'a notice was not queued', { game: game.id, cause: String(error) }),
  );
}

/** Removes the notices that have been answered, and sends the one that is due. */
export async function sendNotices(ports: Ports, { game: id, tries = 0 }: Tick): Promise<void> {
  const { games, ticks, clock } = ports;
  const game = await games.load(id);
  if (!game?.turns || !takesTurns(game)) return;
  const { delivery } = game;
  const hasRemoved = await removeNotices(ports, game);
  // A notice must go where the board is, and link to it.
  const mustWait = delivery.relocation !== null || delivery.backOffUntil > clock.now();
  const result = mustWait ? RETRY : await sendDue(ports, game);
  if (result === 'none due' && hasRemoved) await games.save(game, 'keep');

  if (typeof result === 'object' && tries < MAX_TRIES)
    return ticks.queue(noticeTick(id, tries + 1), Math.max(result.retryMs, NOTICE_DELAY_MS * 2 ** tries));
  // Someone has pressed since this tick was queued, and so is not away yet.
  const dueAt = noticesDueAt(game, clock.now()) ?? 0;
  if (dueAt > clock.now()) await ticks.queue(noticeTick(id, tries), dueAt - clock.now());
}

/** Deletes the notices that nobody needs any more, if their tokens still work. Says whether there were any. */
export async function removeNotices({ board, clock }: Ports, game: LiveGame): Promise<boolean> {
  if (!game.turns) return false;
  const { notices } = game.turns;
  const reachable = notices.filter(({ token }) => isUsable(token, clock.now()));
  const answered = reachable.filter(({ seats }) => game.ending || seats.length === 0);
  await together(answered, (notice) => board.removeNotice(game, notice));
  game.turns.notices = reachable.filter((notice) => !answered.includes(notice));
  return answered.length > 0;
}

/**
 * A follow-up cannot be repeated safely, so the notice is saved as sent before it is sent. It is owed again only
 * if Discord says that it did not take it.
 */
async function sendDue(ports: Ports, game: LiveGame): Promise<'sent' | 'none due' | Retry> {
  const { games, lists, board, clock } = ports;
  const turns = turnsOf(game);
  const now = clock.now();
  const [token] = game.delivery.tokens
    .filter((held) => isUsable(held, now))
    .sort((one, other) => other.at - one.at);
  const lastCall = turns.lastCall?.phase === 'owed' ? turns.lastCall : undefined;
  const due = [...turns.seats.entries()].filter(([seat, { notice, seenAt }]) =>
    lastCall ? awaitedSeats(game).includes(seat) : notice === 'owed' && seenAt + AWAY_MS <= now,
  );
  if (!token || due.length === 0) return 'none due';

  const wanted = await together(due, async ([seat, turn]) => {
    turn.notice = 'sent';
    return lastCall || !(await lists.isMuted(game.people[seat]?.id ?? '')) ? [seat] : [];
  });
  const seats = wanted.flat();
  if (lastCall) lastCall.phase = 'sending';
  if (!(await games.save(game, 'keep'))) return RETRY;
  if (seats.length === 0) return 'sent';

  const sent = await board.notify(game, token, seats, lastCall && clock.now() + PATIENCE_MS);
  const mayRetry = !sent.ok && sent.problem !== 'unanswered' && sent.problem !== 'deleted';
  const isKept = await amend(ports, game, async (latest) => {
    const own = turnsOf(latest);
    const stillAwaited = seats.filter((seat) => own.seats[seat]?.notice === 'sent');
    if (sent.ok) own.notices.push({ message: sent.message, token, seats: stillAwaited });
    else if (mayRetry) oweAgain(latest, lastCall ? [] : stillAwaited, token, sent);
    if (lastCall && own.lastCall?.phase === 'sending' && own.lastCall.askedAt === lastCall.askedAt) {
      own.lastCall = mayRetry ? { ...lastCall, phase: 'owed' } : undefined;
      if (sent.ok && !sent.isPrivate) await startWatch(ports, latest);
      // The board must show the new deadline, or that there is none.
      if (!mayRetry) await wake(ports, latest, latest.rev + 1);
    }
    await removeNotices(ports, latest);
  });
  if (sent.ok && !isKept) await board.removeNotice(game, { message: sent.message, token });
  return mayRetry ? { retryMs: sent.retryMs ?? 0 } : 'sent';
}

function oweAgain(game: LiveGame, seats: number[], used: Token, { problem }: BoardFailure): void {
  for (const [seat, turn] of turnsOf(game).seats.entries()) if (seats.includes(seat)) turn.notice = 'owed';
  const token = game.delivery.tokens.find(({ value }) => value === used.value);
  if (token && problem === 'unknown token') token.misses++;
  if (token && problem === 'dead token') token.misses = MAX_MISSES;
}

/** Saves an edit, starting from the copy in hand and reloading if someone moved first. Returns false if the game is over. */
async function amend(
  { games }: Ports,
  inHand: LiveGame,
  edit: (game: LiveGame) => Promise<void>,
): Promise<boolean> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const game = attempt === 0 ? inHand : await games.load(inHand.id);
    if (!game || game.ending) return false;
    await edit(game);
    if (await games.save(game, 'keep')) break;
  }
  return true;
}
