import { earliestShowing, type Game, scopeOf } from './game.ts';
import { type Ports, type Replay, UnreadableItem } from './ports.ts';
import type { Result } from './rules.ts';
import { credit } from './stats.ts';
import { together } from './together.ts';

/** Every write is billed on the whole live item, so older shouts move out of it. */
const SHOUTS_A_PAGE = 24;
/** A whole table, and no more than the final frame can wait for. */
const CREDITED_AT_ONCE = 10;

/** Call before a round adds to the log: a page then holds only saved shouts, whichever dealer writes it. */
export async function spillLog({ games }: Ports, game: Game): Promise<void> {
  if (game.log.length >= SHOUTS_A_PAGE) await games.savePage(game.id, game.pages++, game.log.splice(0));
}

/** Keeps a finished game's replay and its first stats, before the frame that offers them. It is safe to repeat. */
export async function archive(ports: Ports, game: Game): Promise<Replay | null> {
  if (game.frame.kind !== 'final') return null;
  const replay = await replayOf(ports, game);
  if (game.archived) return replay;
  await together(
    [() => ports.records.saveReplay(replay), () => creditPeople(ports, game, replay, 0)],
    (write) => write(),
  );
  game.archived = true;
  return replay;
}

/** Writes the stats of one batch of people, and of more until `until`. It is safe to repeat. */
export async function creditPeople(ports: Ports, game: Game, replay: Replay, until: number): Promise<void> {
  const { records, monitor, clock } = ports;
  const results = game.rules.results(replay);
  const season = results.some(({ ranked }) => ranked) ? await records.season(replay.scope) : 0;
  do {
    const first = game.credited;
    const batch = game.people.slice(first, first + CREDITED_AT_ONCE);
    await together(batch, (person, index) =>
      credit(records, person, replay, results[first + index] as Result, season).catch((error) => {
        if (!(error instanceof UnreadableItem)) throw error;
        monitor.log('error', error.message, { game: game.id });
      }),
    );
    game.credited += batch.length;
  } while (game.credited < game.people.length && clock.now() < until);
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
