import { createHash } from 'node:crypto';

const DISCORD_EPOCH = 1420070400000;
const COUNTER_BITS = 22n;
const ALPHANUMERICS = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789');

export function snowflake(time: number, counter: number): string {
  const ms = BigInt(Math.floor(time) - DISCORD_EPOCH);
  return String((ms << COUNTER_BITS) | BigInt.asUintN(Number(COUNTER_BITS), BigInt(counter)));
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> COUNTER_BITS) + DISCORD_EPOCH;
}

/** As long as a real token, and as hard to compress, but the same in every run of a simulation. */
export function tokenFor(interactionId: string): string {
  const noise = createHash('shake256', { outputLength: 128 }).update(interactionId).digest();
  const secret = noise.map((byte) => ALPHANUMERICS[byte % ALPHANUMERICS.length] as number);
  return Buffer.from(`interaction:${interactionId}:${secret}`).toString('base64url');
}

export function interactionIdOf(token: string): string | undefined {
  const id = /^interaction:(\d+):/.exec(Buffer.from(token, 'base64url').toString())?.[1];
  return id && tokenFor(id) === token ? id : undefined;
}
