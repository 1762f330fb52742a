// Claiming a win from someone who has stopped moving: first a last call, and half a day later the win.
import { refuse, STALE_BUTTON } from '../door/index.ts';
import { countdown } from '../drawing/message.ts';
import { sayOfTurns } from '../languages/turns/index.ts';
import { type Caller, type LastCall, type LiveGame, seatOf, takesTurns } from './game.ts';
import { endEarly } from './outcomes.ts';
import type { Ports, Tick } from './ports.ts';
import type { Change } from './refusals.ts';
import { NOTICE_DELAY_MS, noticeTick } from './schedule.ts';
import { awaitedSeats, claimOf, LAPSE_MS, PATIENCE_MS, turnsOf } from './turns.ts';

/** The longest that SQS can delay a tick. */
const WATCH_MS = 15 * 60_000;
/** A watch's tick that is later than this shows that the bot was down. One that is this early is a duplicate. */
const WATCH_SLACK_MS = 5 * 60_000;
/** After this long, a last call that has not been made has been lost, and Claim asks for another. */
const CALLING_MS = 60_000;

type Made = Extract<LastCall, { phase: 'made' }>;

export function claim(ports: Ports, { person }: Caller): Change {
  return async (game, now) => {
    const seat = seatOf(game, person.id);
    if (seat < 0) return refuse(game.kind.stranger);
    if (awaitedSeats(game).includes(seat)) return refuse(sayOfTurns(({ claims }) => claims.yourMove));
    const due = takesTurns(game) && claimOf(game);
    if (!due) return STALE_BUTTON;
    const turns = turnsOf(game);
    const { lastCall } = turns;

    if (lastCall?.phase !== 'made') {
      if (lastCall && now < lastCall.askedAt + CALLING_MS)
        return refuse(sayOfTurns(({ claims }) => claims.onItsWay));
      if (!lastCall && now < due.from)
        return refuse(sayOfTurns(({ claims }) => claims.lastCallFrom(countdown(due.from))));
      turns.lastCall = { phase: 'owed', askedAt: now };
      await ports.ticks.queue(noticeTick(game.id), NOTICE_DELAY_MS);
      return;
    }
    if (isRunning(lastCall) && isOverdue(lastCall, now)) {
      await countTime(ports, game, lastCall, false);
      return { aside: sayOfTurns(({ claims }) => claims.wasAway(countdown(lastCall.until))) };
    }
    if (now < lastCall.until)
      return refuse(sayOfTurns(({ claims }) => claims.winFrom(countdown(lastCall.until))));
    await endEarly(ports, game, { why: 'timed out', losers: awaitedSeats(game) });
  };
}

/** Starts the hours after a last call that Discord has just accepted. */
export async function startWatch({ ticks, clock }: Ports, game: LiveGame): Promise<void> {
  turnsOf(game).lastCall = { phase: 'made', until: clock.now() + PATIENCE_MS, checkedAt: clock.now() };
  await ticks.queue(watchTick(game.id), WATCH_MS);
}

/**
 * Nobody may lose for time in which they could not play. So after a last call a tick comes every quarter of an hour,
 * and that quarter counts only if the tick is on time and Discord answers.
 */
export async function watch(ports: Ports, { game: id }: Tick): Promise<void> {
  const { games, board, clock } = ports;
  const game = await games.load(id);
  const lastCall = game?.turns?.lastCall;
  if (!game || game.ending || lastCall?.phase !== 'made' || !isRunning(lastCall)) return;
  if (clock.now() < lastCall.checkedAt + WATCH_MS - WATCH_SLACK_MS) return;
  await countTime(ports, game, lastCall, !isOverdue(lastCall, clock.now()) && (await board.isReachable()));
  await games.save(game, 'keep');
}

/** For a process that has lost its queue, as a home machine does when it stops. */
export async function resumeWatch({ ticks, clock }: Ports, { id, turns }: LiveGame): Promise<void> {
  const lastCall = turns?.lastCall;
  if (lastCall?.phase === 'made' && isRunning(lastCall))
    await ticks.queue(watchTick(id), lastCall.checkedAt + WATCH_MS - clock.now());
}

function watchTick(game: string): Tick {
  return { game, claim: 0, job: 'watch' };
}

/** The tick goes before the save, so that a crash between the two cannot end the watch. */
async function countTime(
  { ticks, clock }: Ports,
  game: LiveGame,
  lastCall: Made,
  couldPlay: boolean,
): Promise<void> {
  if (!couldPlay) lastCall.until += clock.now() - lastCall.checkedAt;
  lastCall.checkedAt = clock.now();
  // An outage that never ends must not keep the ticks coming for ever.
  const isRecent = game.next.is === 'waiting' && clock.now() < game.next.since + 2 * LAPSE_MS;
  if (isRunning(lastCall) && isRecent) await ticks.queue(watchTick(game.id), WATCH_MS);
}

/** Whether some of the hours have yet to be counted. */
function isRunning({ checkedAt, until }: Made): boolean {
  return checkedAt < until;
}

function isOverdue({ checkedAt }: Made, now: number): boolean {
  return now > checkedAt + WATCH_MS + WATCH_SLACK_MS;
}
