import type { APIGatewaySessionStartLimit } from 'discord.js';
import { duration } from '../machine/faults.ts';

/** The shares of the day's logins that are made at once, and that are never used. */
const UNPACED = 0.1;
const RESERVE = 0.1;

/**
 * How long to wait before logging in to the gateway, since Discord resets the token of a bot that passes the
 * day's limit. The count is Discord's own, so it outlives a crash and takes in every copy of the bot.
 */
export function loginWaitMs({ total, remaining, reset_after }: APIGatewaySessionStartLimit): number {
  if (remaining > total * (1 - UNPACED)) return 0;
  return Math.ceil(reset_after / Math.max(1, remaining - total * RESERVE));
}

export function tooManyLogins(limit: APIGatewaySessionStartLimit): string {
  return (
    `${limit.total - limit.remaining} of the day's ${limit.total} logins are used, so the next waits ` +
    `${duration(loginWaitMs(limit))}: find out what keeps restarting "snapwar connect"`
  );
}
