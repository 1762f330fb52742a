import { type Game, isEnding } from './game.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { isSilenced, needsWaking } from './schedule.ts';
import { together } from './together.ts';

const MOST_HOSTED = 3;
const PING_GAP_MS = 2 * 60_000;
const MAX_ATTEMPTS = 4;

export type HostRefusal = 'hostsTooMany' | 'alreadyChallenged' | 'tryAgain';

/**
 * Creates a game and counts it against its host, unless that would pass their limits. The game that it
 * `replaces` is not counted. Says whether its challenge may ping.
 */
export async function host(
  { games, clock }: Ports,
  game: Game,
  replaces: string | null,
  create: () => Promise<unknown>,
): Promise<{ mayPing: boolean } | HostRefusal> {
  const opponent = game.rules.challenged(game);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const hosting = await games.loadHosting(game.host);
    const others = hosting.games.filter((id) => id !== game.id && id !== replaces);
    const loaded = await together(others, (id) => games.load(id).catch(skipUnreadable));
    const now = clock.now();
    const live = loaded.filter((other): other is Game => other?.host === game.host && isRunning(other, now));
    if (opponent && live.some((other) => other.rules.challenged(other) === opponent))
      return 'alreadyChallenged';
    if (live.length >= MOST_HOSTED) return 'hostsTooMany';

    // The game comes first, so that whoever reads its id here can load it.
    await create();
    const pings = hosting.pings.filter(({ at }) => at > now - PING_GAP_MS);
    const last = pings.find(({ user }) => user === opponent);
    if (opponent && !last) pings.push({ user: opponent, game: game.id, at: now });
    const ids = [...live.map(({ id }) => id), game.id];
    if (await games.saveHosting(game.host, { rev: hosting.rev, games: ids, pings }))
      return { mayPing: !last || last.game === game.id };
  }
  return 'tryAgain';
}

function isRunning(game: Game, now: number): boolean {
  return !isEnding(game) && game.frame.kind !== 'paused' && !needsWaking(game, now) && !isSilenced(game, now);
}
