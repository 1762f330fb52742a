import type { Random } from '../core/cards/random.ts';
import type { Clock } from '../lambda/referee/clock.ts';

export type Service = 'storage' | 'queue' | 'discord';

/** What becomes of one outside call: how long it takes to arrive and to be answered, and what goes wrong. */
export interface Fate {
  thereMs: number;
  backMs: number;
  fault?: 'refused' | 'reply lost' | 'crash before' | 'crash after';
}

export interface DiscordCall {
  method: string;
  token: string;
}

/** How the world treats the bot. */
export interface Weather {
  fate(service: Service): Fate;
  /** Discord's answer in place of the right one. `unseen` confirms an edit and never shows it. */
  interfere(call: DiscordCall): Response | 'unseen' | undefined;
  /** Whether a service is down just now, so that no try can be expected to work. */
  hasOutage(): boolean;
  /** How late each copy of a message arrives. None loses it. */
  deliveries(kind: 'interaction' | 'tick'): number[];
}

/** Nothing fails. A call to AWS takes 10 ms, and one to Discord 250 ms. */
export function calm(): Weather {
  return {
    fate: (service) => (service === 'discord' ? { thereMs: 200, backMs: 50 } : { thereMs: 5, backMs: 5 }),
    interfere: () => undefined,
    hasOutage: () => false,
    deliveries: () => [0],
  };
}

export function discordError(status: number, code: number): Response {
  return Response.json({ code, message: 'an error' }, { status });
}

function rateLimited(ms: number): Response {
  return Response.json({ message: 'rate limited', retry_after: ms / 1000, global: false }, { status: 429 });
}

/** From one that a token outlasts, to the hour that Cloudflare can impose. */
const LONG_LIMITS_MS = [90_000, 600_000, 3_600_000];
const DISCORD_FAULTS: (() => Response | 'unseen')[] = [
  () => discordError(500, 0),
  () => new Response('<html>Bad gateway</html>', { status: 502 }),
  () => discordError(403, 50001),
  () => discordError(403, 50013),
  () => discordError(400, 50083),
  () => Response.json({ attachments: ['0'] }, { status: 400 }),
  () => rateLimited(3500),
  () => new Response('error code: 1015', { status: 429 }),
  () => 'unseen',
];

/** Everything fails now and then. */
export function hostile(random: Random, clock: Clock): Weather & { limitedUntil: number } {
  const chance = (share: number): boolean => random() < share;
  const upTo = (ms: number): number => Math.floor(random() * ms);
  const downUntil = { storage: 0, queue: 0, discord: 0 };
  const knownFrom = new Map<string, number>();

  return {
    limitedUntil: 0,

    fate(service) {
      const usualMs = service === 'discord' ? 200 : 15;
      const slowMs = (): number => (chance(0.005) ? upTo(3500) : 1 + upTo(usualMs));
      const timing = { thereMs: slowMs(), backMs: slowMs() };
      if (chance(0.0005)) downUntil[service] = clock.now() + upTo(150_000);
      if (clock.now() < downUntil[service] || chance(0.02)) return { ...timing, fault: 'refused' };
      if (chance(0.01)) return { ...timing, fault: 'reply lost' };
      if (chance(0.01)) return { ...timing, fault: chance(0.5) ? 'crash before' : 'crash after' };
      return timing;
    },

    interfere({ token }) {
      if (!knownFrom.has(token)) {
        knownFrom.set(token, chance(0.05) ? Infinity : clock.now() + (chance(0.1) ? upTo(10_000) : 0));
      }
      if (clock.now() < (knownFrom.get(token) ?? 0)) return discordError(404, 10015);
      if (clock.now() >= this.limitedUntil && chance(0.0005))
        this.limitedUntil = clock.now() + (LONG_LIMITS_MS[upTo(LONG_LIMITS_MS.length)] ?? 0);
      if (clock.now() < this.limitedUntil) return rateLimited(this.limitedUntil - clock.now());
      return chance(0.04) ? DISCORD_FAULTS[upTo(DISCORD_FAULTS.length)]?.() : undefined;
    },

    hasOutage: () => Object.values(downUntil).some((until) => clock.now() < until),

    deliveries(kind) {
      const first = kind === 'interaction' ? upTo(1000) : upTo(chance(0.02) ? 30_000 : 100);
      return chance(0.05) ? [first, chance(0.5) ? first + upTo(20) : upTo(60_000)] : [first];
    },
  };
}
