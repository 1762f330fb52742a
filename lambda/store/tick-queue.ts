import * as v from 'valibot';
import { count } from '../door/stored.ts';
import type { Clock } from '../referee/clock.ts';
import type { Tick, Ticks } from '../referee/ports.ts';

const TICK_FORMAT = 1;
/** SQS's limit. */
const MAX_DELAY_SECONDS = 900;

const message = v.object({
  format: v.literal(TICK_FORMAT),
  dueAt: v.number(),
  game: v.string(),
  turn: count,
  shownAt: v.optional(v.number()),
  isGuess: v.optional(v.boolean()),
  awaits: v.optional(v.object({ rev: count, by: v.optional(v.string()), retries: count })),
  job: v.optional(v.picklist(['notices', 'watch'])),
  tries: v.optional(count),
});

/** SQS's SendMessage, or whatever stands in for it. */
export type SendMessage = (body: string, delaySeconds: number, signal: AbortSignal) => Promise<void>;

export function tickQueue(send: SendMessage, clock: Clock, signal: AbortSignal): Ticks {
  return {
    queue({ claim, ...tick }, delayMs, giveUp) {
      const seconds = Math.min(MAX_DELAY_SECONDS, Math.max(0, Math.ceil(delayMs / 1000)));
      return send(
        JSON.stringify({ format: TICK_FORMAT, dueAt: clock.now() + seconds * 1000, turn: claim, ...tick }),
        seconds,
        giveUp ? AbortSignal.any([signal, giveUp]) : signal,
      );
    },
  };
}

export function readTick(body: string): { tick: Tick; dueAt: number } {
  const { format, dueAt, turn, ...tick } = v.parse(message, JSON.parse(body));
  return { tick: { ...tick, claim: turn }, dueAt };
}
