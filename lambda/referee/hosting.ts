import { type Game, isEnding } from './game.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { isSilenced, needsWaking, wake } from './schedule.ts';
import { together } from './together.ts';

const MOST_HOSTED = 3;
const PING_GAP_MS = 2 * 60_000;
const MAX_ATTEMPTS = 4;

export type HostRefusal = 'hostsTooMany' | 'alreadyChallenged' | 'over' | 'tryAgain';

export interface Opened {
  game: Game;
  mayPing: boolean;
}

/**
 * Creates a game and counts it against its host, unless that would pass their limits. The game that it
 * `replaces` is not counted.
 */
export async function host(ports: Ports, game: Game, replaces: string | null): Promise<Opened | HostRefusal> {
  const { games, clock } = ports;
  let created: Game | null = null;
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
    created ??= await create(ports, game);
    if (!created) return 'over';
    const pings = hosting.pings.filter(({ at }) => at > now - PING_GAP_MS);
    const last = pings.find(({ user }) => user === opponent);
    if (opponent && !last) pings.push({ user: opponent, game: game.id, at: now });
    const ids = [...live.map(({ id }) => id), game.id];
    if (await games.saveHosting(game.host, { rev: hosting.rev, games: ids, pings }))
      return { game: created, mayPing: !last || last.game === game.id };
  }
  return 'tryAgain';
}

/** A repeated interaction gets the game that it made the first time. */
async function create(ports: Ports, game: Game): Promise<Game | null> {
  await wake(ports, game, game.rev);
  return (await ports.games.create(game)) ? game : ports.games.load(game.id);
}

function isRunning(game: Game, now: number): boolean {
  return !isEnding(game) && game.frame.kind !== 'paused' && !needsWaking(game, now) && !isSilenced(game, now);
}
