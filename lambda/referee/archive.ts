import { earliestShowing, type Game, scopeOf } from './game.ts';
import { type Ports, type Replay, UnreadableItem } from './ports.ts';
import type { Result } from './rules.ts';
import { credit } from './stats.ts';

/** Every write is billed on the whole live item, so older shouts move out of it. */
const SHOUTS_A_PAGE = 24;

/** Call before a round adds to the log: a page then holds only saved shouts, whichever dealer writes it. */
export async function spillLog({ games }: Ports, game: Game): Promise<void> {
  if (game.log.length < SHOUTS_A_PAGE) return;
  await games.savePage(game.id, game.pages++, game.log.splice(0, SHOUTS_A_PAGE));
}

/** Keeps a finished game's replay and stats, before the frame that offers them. It is safe to repeat. */
export async function archive(ports: Ports, game: Game): Promise<Replay | null> {
  if (game.frame.kind !== 'final') return null;
  const replay = await replayOf(ports, game);
  if (game.archived) return replay;
  const results = game.rules.results(replay);
  const season = results.some(({ ranked }) => ranked) ? await ports.records.season(replay.scope) : 0;
  const writes = await Promise.allSettled([
    ports.records.saveReplay(replay),
    ...game.people.map((person, seat) =>
      credit(ports.records, person, replay, results[seat] as Result, season),
    ),
  ]);
  for (const write of writes) {
    if (write.status === 'fulfilled') continue;
    if (!(write.reason instanceof UnreadableItem)) throw write.reason;
    ports.monitor.log('error', write.reason.message, { game: game.id });
  }
  game.archived = true;
  return replay;
}

async function replayOf({ games }: Ports, game: Game): Promise<Replay> {
  const { id, rules, seed, place, people } = game;
  const pages = game.pages > 0 ? await games.loadPages(id) : [];
  const script = rules.script(game, [...pages.slice(0, game.pages).flat(), ...game.log]);
  return {
    ...{ id, game: rules.name, scope: scopeOf(place), seed, script },
    users: people.map(({ id }) => id),
    joined: people.map(({ joinedAfterMs = 0 }) => joinedAfterMs),
    board: { locale: place.locale, hidesNames: game.delivery.hidesNames, shownAt: earliestShowing(game) },
  };
}
